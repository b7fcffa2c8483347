"""Stacking, equipping and using up gear. Most of these leave the log to their caller."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from campaign.characters.holders import Holder, items_of, tell
from campaign.characters.models import Character, Item, Place
from campaign.characters.party import own_character
from campaign.characters.sheets import catalog_of, gear_of
from campaign.core.act import Act
from campaign.core.models import Seat
from campaign.core.records import Records
from rules.coins import add_coins
from rules.gear import WORN_ONE_AT_A_TIME, Gear
from rules.magic_items import MagicItem
from rules.pasted import MOST_OF_ONE, GearLine, coins_on, read_gear
from rules.refusal import Refusal
from rules.supplies import UNFAILING, Light, is_used_up, light_of

MOST_ITEMS = 500
_NOT_COPIED = {"id", "campaign", "key", "character", "stash", "quantity", "equipped"}


def own_item(records: Records, seat: Seat | None, key: str) -> Item:
    item = records.get(Item, key)
    if item.character:
        own_character(records, seat, item.character.creature.key)
    return item


def describe(item: Item, count: int) -> str:
    return item.name if count == 1 else f"{item.name} × {count:,}"


def reveal(act: Act, item: Item) -> None:
    was = item.name
    item.name, item.true_name, item.identified = item.true_name or was, "", True
    item.save()
    tell(act, item.holder, "characters.identified", item, was=was, what=item.name)


def serving_as(records: Records, items: Iterable[Item], *names: str) -> list[Item]:
    """Those that are, or count as, one of these things. The plain kind is used up first."""
    catalog = catalog_of(records)
    found = [item for item in items if gear_of(catalog, item).serves_as(*names)]
    return sorted(found, key=lambda item: item.base not in names)


def carried(records: Records, character: Character, *names: str) -> list[Item]:
    """The stacks on a character's person that serve as one of these things."""
    at_hand = (item for item in items_of(records, character) if item.place == Place.CARRIED)
    return serving_as(records, at_hand, *names)


def light_in(records: Records, item: Item) -> Light | None:
    if item.identified and item.enchantment and item.enchantment.shines:
        return UNFAILING
    return light_of(gear_of(catalog_of(records), item), records.rules)


def goes_with_use(records: Records, item: Item) -> bool:
    """A scroll with spells on it goes a spell at a time, as they are read."""
    if item.enchantment:
        return item.enchantment.is_used_up
    if item.writing:
        return item.writing != "book" and not item.spell_names
    # What looks like a potion is drunk like one, whatever it really is.
    gear = gear_of(catalog_of(records), item)
    guises = (replace(gear, name=name) for name in (item.name, item.true_name) if name)
    return item.charges is None and any(is_used_up(g, heals=bool(item.heals)) for g in guises)


def has_a_use(records: Records, item: Item) -> bool:
    has_powers = item.enchantment and item.enchantment.is_used
    return bool(item.charges or item.heals or has_powers) or goes_with_use(records, item)


def traits_of(item: Item) -> dict[str, Any]:
    return {f.name: getattr(item, f.name) for f in item._meta.fields if f.name not in _NOT_COPIED}


def stow(act: Act, holder: Holder, item: Item) -> Item:
    """Save an item with this holder, or add it to their stack of the same thing."""
    held = [each for each in items_of(act, holder) if each != item]
    # Stacking would tell a player that two unknown things are alike.
    stacks = item.identified and item.charges is None and not item.writing
    same = (each for each in held if stacks and traits_of(each) == traits_of(item))
    if stack := next(same, None):
        stack.quantity += item.quantity
        if item.pk:
            item.delete()
        item = stack
    elif len(held) >= MOST_ITEMS:
        raise Refusal(f"{holder} can hold at most {MOST_ITEMS} different things.")
    if item.quantity > MOST_OF_ONE:
        raise Refusal(f"A stack holds at most {MOST_OF_ONE:,}.")
    item.holder = holder
    item.save()
    return item


def use_up(item: Item, count: int = 1) -> None:
    if count > item.quantity:
        raise Refusal(f"{item.holder} has only {item.quantity} of {item.name}.")
    item.quantity -= count
    if item.quantity:
        item.save()
    else:
        item.delete()


def take_from(stack: Item, count: int) -> Item:
    """Some of a stack, as a new item that has yet to be saved."""
    part = Item(**traits_of(stack), quantity=count)
    part.holder = stack.holder
    use_up(stack, count)
    return part


def single_out(item: Item) -> None:
    """Leave it as one piece, to be changed alone. The rest become a stack of their own."""
    if item.quantity > 1:
        take_from(item, item.quantity - 1).save()


def move(act: Act, item: Item, to: Holder, place: str = Place.CARRIED, count: int = 0) -> Item:
    """With no count the whole stack goes, and keeps its key unless it joins another."""
    act.involve(item)
    refuse_to_part_with(act, item)
    moved = item if count in (0, item.quantity) else take_from(item, count)
    moved.place, moved.equipped = str(place), False
    return stow(act, to, moved)


def rivals(records: Records, item: Item) -> list[Item]:
    """What must come off before this can go on."""
    catalog = catalog_of(records)
    kind = gear_of(catalog, item).kind
    worn = [each for each in items_of(records, item.holder) if each.equipped and each != item]
    return [each for each in worn if gear_of(catalog, each).kind == kind in WORN_ONE_AT_A_TIME]


def refuse_to_part_with(act: Act, item: Item) -> None:
    """Only the GM can say that a curse has been lifted."""
    if item.cursed and item.equipped and not act.by_gm:
        raise Refusal(f"{item.holder} finds that they cannot part with {item.name}.")


def take_off_rivals(act: Act, item: Item) -> None:
    for rival in rivals(act, item) if item.equipped else ():
        refuse_to_part_with(act, rival)
        rival.equipped = False
        rival.save()


def acquire(act: Act, holder: Holder, line: GearLine, *, wear: bool = True) -> Item:
    """New arms and armor are put on at once, unless something is in their place."""
    gear = line.gear or Gear("", line.name)
    item = Item(
        name=line.name,
        base=gear.key,
        quantity=line.quantity,
        charges=line.charges,
        price=line.price,
        writing=line.writing,
        spells="\n".join(line.spells),
        true_name=line.true_name,
        identified=line.identified,
    )
    if line.magic:
        _enchant(item, line.magic, gear)
    if gear.kind in ("weapon", "ammunition"):
        item.attack = item.damage = line.bonus
    elif gear.kind in WORN_ONE_AT_A_TIME:
        item.defense = line.bonus
    item = stow(act, holder, item)
    if wear and isinstance(holder, Character) and gear.is_worn and not rivals(act, item):
        item.equipped = True
        item.save()
    return item


def _enchant(item: Item, magic: MagicItem, gear: Gear) -> None:
    """Its figures become the item's own, for the GM to change."""
    item.magic, item.cursed, item.heals = magic.name, magic.cursed, magic.heals
    item.defense, item.saves = magic.defense, magic.saves
    if not gear.key:
        item.weight = magic.weight
    elif gear.kind == "armor" and not magic.cursed:
        item.weight = gear.weight // 2


def acquire_as_written(act: Act, holder: Holder, lines: Sequence[str]) -> None:
    """A line that is all coins goes into the purse."""
    for coins in filter(None, map(coins_on, lines)):
        holder.coins = add_coins(holder.coins, coins)
        holder.save()
    for line in read_gear([line for line in lines if not coins_on(line)], catalog_of(act)):
        acquire(act, holder, line)
