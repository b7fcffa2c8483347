"""Using items: potions, charges, scrolls and other people's spell books."""

from campaign.characters import inventory, spell_book
from campaign.characters.holders import tell
from campaign.characters.models import Character, Item, KnownSpell, Place
from campaign.characters.sheets import catalog_of, sheet_of
from campaign.core.access import PLAYING
from campaign.core.act import Act
from campaign.core.buttons import button
from campaign.core.events import Event
from campaign.core.registry import action
from campaign.play.actions.casting import (
    PLAINLY,
    Casting,
    cast,
    heal_by_magic,
    timer_label,
    work,
)
from campaign.play.nursing import take_action
from campaign.play.targets import visible_target
from campaign.tabletop.timers import Due, timers_on
from rules import magic
from rules.refusal import Refusal
from rules.spells import READ_MAGIC, Spell
from rules.time import next_morning

# An item has been used, and may be gone. Last come the keys of its targets.
ITEM_USED = Event[[Item, Character, tuple[str, ...]]]()


@action
def use_item(act: Act, key: str, *targets: str) -> None:
    """Spend a charge if it has charges, or else one of a stack of what use leaves nothing of."""
    item, user = _in_hand(act, key)
    targets = tuple(visible_target(act, act.by, each).key for each in dict.fromkeys(targets))
    if item.writing and not item.identified:
        raise Refusal(f"{item.name} has not been deciphered.")
    if item.flame:
        raise Refusal(f"{item.name} is burning. Put it out, or drop it.")
    if item.charges == 0 or not inventory.has_a_use(act, item):
        raise Refusal(f"{item.name} does nothing when used, and is kept.")
    if item.charges:
        inventory.single_out(item)
        item.charges -= 1
        item.save()
    elif inventory.goes_with_use(act, item):
        inventory.use_up(item)
    known = item.charges if item.identified else None
    really = "" if item.identified else item.true_name
    gm: dict[str, object] = {"charges": item.charges, "really": really}
    tell(act, user, "play.used", what=item.name, charges=known, gm=gm)
    if item.heals:
        patient = targets[0] if targets else user.creature.key
        cures = item.enchantment.cures if item.enchantment else ""
        heal_by_magic(act, patient, item.heals, item.name, cures)
    ITEM_USED.announce(act, item, user, targets)


@button(PLAYING)
def decipher(act: Act, key: str) -> None:
    """Arcane writing takes read magic, which is cast now unless it is still running."""
    item, reader = _in_hand(act, key)
    if item.identified or not item.writing:
        raise Refusal(f"There is nothing in {item.name} to decipher.")
    if item.writing in magic.ARCANE:
        _use_read_magic(act, reader)
    elif not magic.may_read(sheet_of(act, reader), item.writing):
        raise Refusal(f"{reader} cannot make it out.")
    inventory.reveal(act, item)


@action
def read_scroll(act: Act, key: str, name: str, how: Casting = PLAINLY) -> None:
    item, reader = _in_hand(act, key)
    sheet, spell = sheet_of(act, reader), _written(act, item, reader, name)
    if item.writing == "book":
        raise Refusal("A spell in a book is copied and prepared, not read out.")
    if not magic.may_read(sheet, item.writing) and not act.by_gm:
        raise Refusal(f"A {sheet.title.lower()} cannot use a {item.writing} scroll.")
    _erase(item, name)
    if backfire := magic.backfire(sheet, item.writing, act.dice):
        tell(act, reader, "play.backfire", name=spell.name, die=backfire)
    else:
        work(act, reader, spell, how, source=item.name)


@action
def copy_spell(act: Act, key: str, name: str) -> None:
    item, copier = _in_hand(act, key)
    sheet, spell = sheet_of(act, copier), _written(act, item, copier, name)
    if not sheet.character_class.spell_book or item.writing not in magic.ARCANE:
        raise Refusal("Magic-users and elves copy, from magical scrolls and spell books.")
    if not act.by_gm:
        _read_magic(act, copier)
    if spell_book.page_for(act, copier, spell):
        raise Refusal(f"{spell.name} is already in {copier}'s book.")
    done = copier.copies if copier.copies_until == next_morning(act.now) else 0
    if (most := magic.copies_a_day(sheet)) is not None and done >= most and not act.by_gm:
        raise Refusal(f"{copier} can copy no more until morning.")
    copier.copies, copier.copies_until = done + 1, next_morning(act.now)
    copier.save()
    spell_book.learn(act, copier, spell)
    if item.writing != "book":
        _erase(item, name)
    tell(act, copier, "play.copied", name=spell.name, source=item.name, today=done + 1)


def _in_hand(act: Act, key: str) -> tuple[Item, Character]:
    item = inventory.own_item(act, act.by, key)
    if not item.character or item.place != Place.CARRIED:
        raise Refusal(f"{item.name} is not at hand. Carry it first.")
    take_action(act, item.character.creature)
    return item, item.character


def _use_read_magic(act: Act, reader: Character) -> None:
    label = timer_label(catalog_of(act).spells[READ_MAGIC], reader)
    if any(timer.label == label for timer in timers_on(act, reader.creature, Due.CUSTOM)):
        return
    cast(act, _read_magic(act, reader).key)


def _read_magic(act: Act, reader: Character) -> KnownSpell:
    for page in spell_book.spells_of(act, reader):
        if page.base == READ_MAGIC:
            return page
    raise Refusal(f"That takes read magic, which {reader} does not know.")


def _written(act: Act, item: Item, reader: Character, name: str) -> Spell:
    if not item.identified:
        raise Refusal(f"{item.name} has not been deciphered.")
    if name not in item.spell_names:
        raise Refusal(f"That spell is no longer in {item.name}.")
    return spell_book.as_spells(act, reader, [name])[0]


def _erase(scroll: Item, name: str) -> None:
    left = scroll.spell_names
    left.remove(name)
    if left:
        inventory.single_out(scroll)
        scroll.spells = "\n".join(left)
        scroll.save()
    else:
        inventory.use_up(scroll)
