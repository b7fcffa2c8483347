"""Getting, changing, wearing and handing on gear."""

from collections.abc import Mapping, Sequence
from copy import copy
from typing import Any

from campaign.characters import inventory
from campaign.characters.holders import (
    find_holder,
    items_of,
    own_receiver,
    refuse_handing,
    subject_of,
    tell,
)
from campaign.characters.inventory import own_item
from campaign.characters.models import Item, Place
from campaign.characters.party import own_character
from campaign.core.access import GM
from campaign.core.act import Act
from campaign.core.actions.corrections import CORRECTED, CORRECTING, apply_values
from campaign.core.buttons import button
from campaign.core.events import on
from campaign.core.mentions import OF_ITEMS, lines_naming
from campaign.core.registry import action
from campaign.core.withdrawing import lines_about, meant_for_players, withdraw
from rules.coins import COPPER, add_coins, describe_coins
from rules.magic import ARCANE
from rules.refusal import Refusal


@action
def add_gear(act: Act, key: str, lines: Sequence[str]) -> None:
    holder = own_receiver(act, key)
    inventory.acquire_as_written(act, holder, lines)
    tell(act, holder, "characters.gear", lines=lines)


@action
def add_item(act: Act, key: str, values: Mapping[str, Any]) -> None:
    """Arcane writing that the GM hands out waits for read magic."""
    holder, item = own_receiver(act, key), Item(**values)
    item.identified &= not (act.by_gm and item.writing in ARCANE)
    what = inventory.describe(item, item.quantity)
    item = inventory.stow(act, holder, item)
    tell(act, holder, "characters.gear", item, lines=[what], gm={"true_name": item.true_name})


@action
def change_item(act: Act, key: str, values: Mapping[str, Any]) -> None:
    item = own_item(act, act.by, key)
    name, before = item.name, copy(item)
    if not (changes := apply_values(item, values)):
        return
    follow_the_change(act, item, set(values))
    item.save()
    withdraw_what_was_known(act, item, before)
    if not act.by_gm or (item.identified and not item.true_name and "true_name" not in values):
        tell(act, item.holder, "characters.item_changed", item, what=name, changes=changes)
    else:
        act.log("core.correction", item, public=False, what=str(item), changes=changes)


@on(CORRECTING, Item)
def follow_the_change(act: Act, item: Item, changed: set[str]) -> None:
    """One suit is worn at a time."""
    item.equipped &= bool(item.character) and item.place == Place.CARRIED
    inventory.take_off_rivals(act, item)


@on(CORRECTED, Item)
def withdraw_what_was_known(act: Act, item: Item, before: Item) -> None:
    """An item changes its key as it changes hands, so earlier lines are found by its name."""
    if before.identified and not item.identified:
        withdraw(act, meant_for_players(lines_about(act, item)))
        if all(each.name != before.name for each in act.all(Item)):
            told = meant_for_players(act.campaign.entries.all())
            withdraw(act, lines_naming(told, [before.name], OF_ITEMS))


@button(GM)
def identify(act: Act, key: str) -> None:
    inventory.reveal(act, act.get(Item, key))


@action
def equip(act: Act, key: str, *, on: bool) -> None:
    item = own_item(act, act.by, key)
    if on and (item.stash or item.place != Place.CARRIED):
        raise Refusal(f"{item.name} is not at hand. Carry it first.")
    if not on:
        inventory.refuse_to_part_with(act, item)
    item.equipped = on
    inventory.take_off_rivals(act, item)
    item.save()
    tell(act, item.holder, "characters.equipped", what=item.name, on=on)


@action
def move_item(act: Act, key: str, to: str = "", place: str = "carried", count: int = 0) -> None:
    """With no `to`, it stays with its holder, in another place."""
    item = own_item(act, act.by, key)
    giver, what = item.holder, inventory.describe(item, count or item.quantity)
    taker = find_holder(act, to) if to else giver
    if taker != giver:
        refuse_handing(act, giver, taker)
    inventory.move(act, item, taker, place, count)
    name = str(taker) if taker != giver else ""
    tell(act, giver, "characters.moved", subject_of(taker), what=what, to=name, place=place)


@action
def drop_item(act: Act, key: str, count: int = 0) -> None:
    item = own_item(act, act.by, key)
    count = count or item.quantity
    inventory.refuse_to_part_with(act, item)
    tell(act, item.holder, "characters.dropped", what=inventory.describe(item, count))
    inventory.use_up(item, count)


@action
def hand_on(act: Act, key: str, to: str) -> None:
    """Everything that someone had, as when they have died."""
    giver, taker = own_character(act, act.by, key), find_holder(act, to)
    refuse_handing(act, giver, taker)
    items, coins = items_of(act, giver), giver.coins
    if giver == taker or not (items or any(coins.values())):
        raise Refusal(f"{giver} has nothing to hand on to them.")
    what = [inventory.describe(item, item.quantity) for item in items]
    for item in items:
        inventory.move(act, item, taker, item.place)
    giver.coins, taker.coins = dict.fromkeys(COPPER, 0), add_coins(taker.coins, coins)
    giver.save()
    taker.save()
    what += [describe_coins(coins)] if any(coins.values()) else []
    tell(act, giver, "characters.moved", subject_of(taker), what=", ".join(what), to=str(taker))
