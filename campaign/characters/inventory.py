"""Stacking, equipping and using up gear. Most of these leave the log to their caller."""

from collections.abc import Sequence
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
from rules.pasted import MOST_OF_ONE, GearLine, coins_on, read_gear
from rules.refusal import Refusal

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
    tell(act, item.holder, "characters.identified", was=was, what=item.name)


def carried(records: Records, character: Character, *bases: str) -> list[Item]:
    """The stacks on a character's person that are one of these things on the equipment list."""
    items = items_of(records, character)
    return [item for item in items if item.base in bases and item.place == Place.CARRIED]


def traits_of(item: Item) -> dict[str, Any]:
    return {f.name: getattr(item, f.name) for f in item._meta.fields if f.name not in _NOT_COPIED}


def stow(act: Act, holder: Holder, item: Item) -> Item:
    """Save a new item, or add it to a stack of the same thing."""
    held = items_of(act, holder)
    # Stacking would tell a player that two unknown things are alike.
    stacks = item.identified and item.charges is None and not item.writing
    same = (each for each in held if stacks and traits_of(each) == traits_of(item))
    if stack := next(same, None):
        stack.quantity += item.quantity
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


def move(act: Act, item: Item, to: Holder, place: str = Place.CARRIED, count: int = 0) -> Item:
    """With no count, the whole stack goes."""
    moved = Item(**traits_of(item) | {"place": str(place)}, quantity=count or item.quantity)
    use_up(item, moved.quantity)
    return stow(act, to, moved)


def rivals(records: Records, item: Item) -> list[Item]:
    """What must come off before this can go on."""
    catalog = catalog_of(records)
    kind = gear_of(catalog, item).kind
    worn = [each for each in items_of(records, item.holder) if each.equipped and each != item]
    return [each for each in worn if gear_of(catalog, each).kind == kind in WORN_ONE_AT_A_TIME]


def acquire(act: Act, holder: Holder, line: GearLine) -> Item:
    """New arms and armor are put on at once, unless something is in their place."""
    gear = line.gear or Gear("", line.name)
    item = Item(name=line.name, base=gear.key, quantity=line.quantity)
    if gear.kind == "weapon":
        item.attack = item.damage = line.bonus
    elif gear.kind in WORN_ONE_AT_A_TIME:
        item.defense = line.bonus
    item = stow(act, holder, item)
    if isinstance(holder, Character) and gear.is_worn and not rivals(act, item):
        item.equipped = True
        item.save()
    return item


def acquire_as_written(act: Act, holder: Holder, lines: Sequence[str]) -> None:
    """A line that is all coins goes into the purse."""
    for coins in filter(None, map(coins_on, lines)):
        holder.coins = add_coins(holder.coins, coins)
        holder.save()
    for line in read_gear([line for line in lines if not coins_on(line)], catalog_of(act)):
        acquire(act, holder, line)
