"""Buying and selling. With no price given, it is the list's."""

from campaign.characters import inventory
from campaign.characters.holders import Holder, own_holder, tell
from campaign.characters.inventory import own_item
from campaign.characters.models import Character, Item
from campaign.characters.party import own_living
from campaign.characters.sheets import catalog_of, sheet_for
from campaign.core.access import PLAYING
from campaign.core.act import Act
from campaign.core.buttons import button
from campaign.core.records import Records
from campaign.core.registry import action
from rules.coins import add_coins, change_for, pay, worth
from rules.gear import Gear
from rules.packs import pack_for
from rules.pasted import GearLine
from rules.refusal import Refusal


@action
def buy(act: Act, key: str, gear_key: str, quantity: int = 0, price: int | None = None) -> None:
    holder, gear = own_holder(act, key), on_sale(act, gear_key)
    if isinstance(holder, Character):
        own_living(act, act.by, key)
    _buy(act, holder, [(gear, quantity or gear.bundle)], price)


@button(PLAYING)
def buy_pack(act: Act, key: str) -> None:
    character = own_living(act, act.by, key)
    sheet, copper = sheet_for(act, character, gm=False), worth(character.coins)
    pack = pack_for(catalog_of(act), sheet.character_class, copper, sorted(sheet.mastery), sheet)
    if not pack:
        raise Refusal(f"The pack has nothing more that {character} can pay for and carry.")
    _buy(act, character, pack, None)


@action
def sell(act: Act, key: str, count: int = 0, price: int | None = None) -> None:
    item = own_item(act, act.by, key)
    holder, count = item.holder, count or item.quantity
    inventory.refuse_to_part_with(act, item)
    if price is None and not (price := offer_for(act, item, count)):
        raise Refusal(f"Nothing is offered for {item.name}. The GM can name a price.")
    holder.coins = add_coins(holder.coins, change_for(price))
    holder.save()
    tell(act, holder, "characters.sold", what=inventory.describe(item, count), copper=price)
    inventory.use_up(item, count)


def on_sale(records: Records, key: str) -> Gear:
    if (gear := catalog_of(records).gear.get(key)) is None:
        raise Refusal("That is not on the equipment list.")
    return gear


def offer_for(records: Records, item: Item, count: int) -> int:
    """A gem fetches its worth, and used gear half. A draft gets its money back."""
    if item.identified and item.price is not None:
        return int(item.price * count)
    listed = catalog_of(records).find_gear(item.base)
    # Rounded down, or a bundle sold piece by piece would fetch more than it cost.
    new = listed.price * count // listed.bundle if listed else 0
    return new if isinstance(item.holder, Character) and item.holder.is_draft else new // 2


def _buy(act: Act, holder: Holder, goods: list[tuple[Gear, int]], price: int | None) -> None:
    price = sum(gear.price_of(quantity) for gear, quantity in goods) if price is None else price
    holder.coins = pay(holder.coins, change_for(price))
    holder.save()
    bought = [(inventory.acquire(act, holder, GearLine(g.name, n, g)), n) for g, n in goods]
    what = ", ".join(inventory.describe(item, quantity) for item, quantity in bought)
    tell(act, holder, "characters.bought", what=what, copper=-price)
