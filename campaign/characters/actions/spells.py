"""Keeping a spell book, and preparing spells."""

from collections.abc import Sequence

from campaign.characters import spell_book
from campaign.characters.holders import tell
from campaign.characters.models import Character, KnownSpell
from campaign.characters.party import own_living
from campaign.characters.sheets import bare_sheet, catalog_of, sheet_of
from campaign.characters.spell_book import own_spell, spells_of
from campaign.characters.tallies import tallied
from campaign.core.access import PLAYING
from campaign.core.act import Act
from campaign.core.buttons import button
from campaign.core.records import Records
from campaign.core.registry import Phase, action, step
from rules.legality import spells_to_choose
from rules.refusal import Refusal
from rules.spells import READ_MAGIC


@action
def add_spells(act: Act, key: str, lines: Sequence[str]) -> None:
    character = own_living(act, act.by, key)
    spells = spell_book.as_spells(act, character, lines)
    if character.is_draft and not act.by_gm:
        room = spells_to_choose(sheet_of(act, character), len(spells_of(act, character)))
        if len(spells) > room or any(spell.level > 1 for spell in spells):
            raise Refusal(f"The starting book has room for {room} more of the first level.")
    for spell in spells:
        spell_book.learn(act, character, spell)
    tell(act, character, "characters.spells", names=[spell.name for spell in spells], added=True)


@button(PLAYING)
def forget_spell(act: Act, key: str) -> None:
    known = own_spell(act, act.by, key)
    if known.character.is_draft and known.base == READ_MAGIC:
        raise Refusal("Every spell book starts with read magic.")
    _refuse_if_spent(known)
    tell(act, known.character, "characters.spells", names=[known.name], added=False)
    known.delete()


@action
def set_spell_level(act: Act, key: str, level: int) -> None:
    """For a spell that is on no list, and was kept as written."""
    known = own_spell(act, act.by, key)
    if level == known.level:
        return
    _refuse_if_spent(known)
    known.level, known.prepared = level, 0
    known.save()
    tell(act, known.character, "characters.spell_level", name=known.name, level=level)


@action
def prepare(act: Act, key: str, by: int) -> None:
    _prepare(act, own_spell(act, act.by, key), by)


@action
def pray_for(act: Act, key: str, spell_key: str) -> None:
    """Those with no spell book prepare from their whole list."""
    character, catalog = own_living(act, act.by, key), catalog_of(act)
    kind, spell = catalog.character_class(character.class_key), catalog.spells.get(spell_key)
    if spell is None or kind.spell_book or spell.spell_list not in kind.spell_lists:
        raise Refusal(f"That spell is not on {character}'s list.")
    _prepare(act, spell_book.learn(act, character, spell), 1)


@button(PLAYING)
def regain_spells(act: Act, key: str) -> None:
    character = own_living(act, act.by, key)
    if not (count := spell_book.regain(act, character)):
        raise Refusal(f"{character} has cast nothing since resting.")
    tell(act, character, "characters.regained", count=count)


@step(Phase.CONSEQUENCES)
def keep_within_slots(act: Act) -> None:
    """However the slots were lost. What is still held ready goes before what has been spent."""
    filled: dict[tuple[Character, int], list[KnownSpell]] = {}
    for page in act.all(KnownSpell):
        if page.cast > page.prepared:
            page.cast = page.prepared
            page.save()
        if page.prepared:
            filled.setdefault((page.character, page.level), []).append(page)
    for (character, level), pages in filled.items():
        if (over := -_free_slots(act, character, level)) > 0:
            names = [_let_go(max(pages, key=_first_to_go)) for _ in range(over)]
            tell(act, character, "characters.unprepared", names=list(dict.fromkeys(names)))


def _first_to_go(page: KnownSpell) -> tuple[int, int, str]:
    return page.left, page.prepared, page.name


def _let_go(known: KnownSpell) -> str:
    known.prepared -= 1
    known.cast = min(known.cast, known.prepared)
    known.save()
    return known.name


def _prepare(act: Act, known: KnownSpell, by: int) -> None:
    """A slot that has been spent stays spent until the caster rests. The GM may grant another."""
    character = own_living(act, act.by, known.character.creature.key)
    is_full = by > 0 and _free_slots(act, character, known.level) < by
    if is_full and not act.by_gm:
        raise Refusal(f"{character} has no free slot of level {known.level}.")
    if by < 0 and not (known.prepared if act.by_gm else known.left):
        raise Refusal(f"{known.name} is not held ready. A spent slot comes back after a rest.")
    if act.by_gm and (is_full or by < 0):
        character.granted_slots = tallied(character.granted_slots, str(known.level), by)
        character.save()
    known.prepared += by
    known.cast = min(known.cast, known.prepared)
    known.save()
    tell(act, character, "characters.prepared", name=known.name, count=known.prepared, by=by)


def _refuse_if_spent(known: KnownSpell) -> None:
    if known.cast:
        raise Refusal(f"{known.name} has been cast, and holds its slot until spells are regained.")


def _free_slots(records: Records, character: Character, level: int) -> int:
    pages = records.of(KnownSpell, character=character)
    taken = sum(known.prepared for known in pages if known.level == level)
    return bare_sheet(catalog_of(records), character).slots(level) - taken
