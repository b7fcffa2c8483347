"""A ready-made pack: the most useful things that a purse will cover and a back will bear."""

from collections.abc import Collection
from dataclasses import replace

from rules.catalog import Catalog
from rules.classes import CharacterClass
from rules.coins import change_for
from rules.effects import Effect
from rules.encumbrance import load
from rules.gear import Gear, may_own
from rules.options import Ruleset
from rules.scores import STARTING_SCORES
from rules.sheet import Carried, Sheet

HAND_WEAPONS = ("Normal sword", "Short sword", "Mace", "Club", "Dagger")
MISSILE_WEAPONS = ("Short bow", "Sling")
LIGHT = (("Torch", 3), ("Tinder box", 1))
BASICS = (("Backpack", 1), ("Waterskin", 1))
EXTRAS = (("Iron rations (day)", 7), ("Rope (50 ft)", 1), ("Large sack", 1), ("Oil flask", 1))
ARMOR = ("Plate mail", "Chain mail", "Leather")


def pack_for(
    catalog: Catalog,
    kind: CharacterClass,
    copper: int,
    mastered: Collection[str] = (),
    buyer: Sheet | None = None,
) -> list[tuple[Gear, int]]:
    """It leaves out what the buyer already has. With no buyer, it suits one of average strength."""
    sheet = buyer or Sheet(catalog.rules, kind, kind.first_level, STARTING_SCORES)
    on_sale = {gear.name: gear for gear in catalog.gear.values() if may_own(kind, gear)}
    pack: list[tuple[Gear, int]] = []

    def left() -> int:
        return copper - sum(gear.price_of(quantity) for gear, quantity in pack)

    def has(name: str) -> bool:
        return any(gear.name == name for gear in owned())

    def owned() -> list[Gear]:
        return [*(item.gear for item in sheet.carried), *(gear for gear, _ in pack)]

    def fits(goods: list[tuple[Gear, int]], cost: int) -> bool:
        more = (Carried(g.key, g.name, g, Effect(g.name), n) for g, n in (*pack, *goods))
        coins = sum(change_for(left() - cost).values())
        return not load(replace(sheet, carried=(*sheet.carried, *more), coins=coins)).is_too_much

    def take(*wanted: tuple[str, int], keeping: int = 0) -> bool:
        """All of these, or none."""
        if any(name not in on_sale for name, _ in wanted):
            return False
        goods = [(on_sale[name], quantity) for name, quantity in wanted if not has(name)]
        cost = sum(gear.price_of(quantity) for gear, quantity in goods)
        if cost > left() - keeping or not fits(goods, cost):
            return False
        pack.extend(goods)
        return True

    known = [name for name in mastered if name in on_sale and on_sale[name].has("melee")]
    if not any(gear.is_worn and gear.has("melee") for gear in owned()):
        any(take((name, 1)) for name in (*known, *HAND_WEAPONS))
    for goods in LIGHT:
        take(goods)
    if kind.thief_skills:
        take(("Thieves' tools", 1))
    if kind.turns_undead:
        take(("Holy symbol", 1))
    for goods in BASICS:
        take(goods)
    if not any(gear.kind == "armor" for gear in owned()):
        any(take((name, 1), keeping=1000) for name in ARMOR)
    if not any(gear.has("two_handed") and gear.has("melee") for gear in owned()):
        take(("Shield", 1))
    if kind.heaviest_armor and _helms_matter(catalog.rules):
        take(("Helm", 1))
    for name in MISSILE_WEAPONS:
        shot = name in on_sale and on_sale.get(on_sale[name].ammunition)
        if shot and take((name, 1), (shot.name, shot.bundle)):
            break
    for goods in EXTRAS:
        take(goods)
    return pack


def _helms_matter(rules: Ruleset) -> bool:
    return bool(rules.helm_defense) or rules.aim_for_the_head or rules.zero_hp == "wounds"
