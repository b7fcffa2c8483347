"""What a character carries, and how that slows them."""

from dataclasses import dataclass, replace
from math import ceil

from rules.effects import modifiers_to
from rules.games import base_game
from rules.magic import SPELL_BOOK_WEIGHT
from rules.sheet import Carried, Sheet
from rules.sums import Modifier, Sum
from rules.tables import DEFAULT_GAME

FULL_PACE = 120
# Going by armor, each of these slows by a step: armor, heavier armor, and much treasure.
STEP, LIGHTEST_HEAVY_ARMOR, MUCH_TREASURE = 30, 3, 400
BANDS = base_game(DEFAULT_GAME).loads


@dataclass(frozen=True)
class Load:
    carried: Sum
    most: int
    unit: str

    @property
    def is_too_much(self) -> bool:
        return self.carried.total > self.most


def weight_of(item: Carried) -> int:
    if item.gear.kind == "clothing" and item.equipped:
        return 0
    return ceil(item.gear.weight * item.quantity / item.gear.bundle)


def load(sheet: Sheet) -> Load:
    rules, weights = sheet.rules, _weights(sheet)
    if rules.encumbrance != "slots":
        parts = (Modifier(name, weight) for name, weight in weights)
        carried = sheet.figure("load", "Load in cn", *parts)
        # To raise every limit is to leave that much of the weight uncounted.
        eased = (replace(m, value=-m.value) for m in modifiers_to("load", sheet.conditions))
        return Load(carried.plus(eased), base_game(rules.base_game).loads[-1][0], "cn")
    slots = (Modifier(name, ceil(weight / rules.slot_weight)) for name, weight in weights)
    return Load(sheet.figure("load", "Slots filled", *slots), capacity(sheet).total, "slots")


def _weights(sheet: Sheet) -> list[tuple[str, int]]:
    rules, coins = sheet.rules, ("coins", sheet.coins)
    if rules.encumbrance == "armor":
        found = [i for i in sheet.carried if i.gear.kind == "gear" and not i.gear.like]
        return [*((item.name, weight_of(item)) for item in found), coins]
    weights = [(item.name, weight_of(item)) for item in sheet.carried]
    if lump := base_game(rules.base_game).sundries_weight:
        unweighed = [i.name for i in sheet.carried if _is_sundry(i)]
        # Slots count things, so there each is weighed for itself.
        lumps = unweighed if rules.encumbrance == "slots" else ["gear"] * bool(unweighed)
        weights += [(name, lump) for name in lumps]
    book = SPELL_BOOK_WEIGHT if sheet.character_class.spell_book else 0
    return [*weights, ("spell book", book), coins]


def _is_sundry(item: Carried) -> bool:
    """Listed with no weight. Ammunition is weighed with its bow."""
    gear = item.gear
    return bool(item.quantity and gear.like) and not gear.weight and gear.kind != "ammunition"


def capacity(sheet: Sheet) -> Sum:
    base, extra = sheet.rules.base_slots, sheet.scores["str"] - 10
    parts = Modifier("base", base), Modifier("STR − 10", extra)
    modified = "load" if sheet.rules.encumbrance == "slots" else ""
    return sheet.figure("slots", "Slots", *parts, modified=modified)


def movement(sheet: Sheet) -> Sum:
    """In feet a turn. Under slots, overloading only warns."""
    unladen, carried = sheet.row.movement, load(sheet)
    feet, cause = FULL_PACE, f"carrying {carried.carried.total:,} cn"
    if sheet.rules.encumbrance == "coins":
        bands = base_game(sheet.rules.base_game).loads
        feet = next((feet for most, feet in bands if carried.carried.total <= most), 0)
    elif sheet.rules.encumbrance == "armor":
        feet, cause = _pace_by_armor(sheet, carried), "armor and treasure"
    parts = Modifier("unladen", unladen), Modifier(cause, unladen * feet // FULL_PACE - unladen)
    pace = sheet.figure("movement", "Movement, feet a turn", *parts, modified="pace")
    shares = modifiers_to("pace_percent", sheet.conditions)
    return pace.plus(replace(share, value=pace.total * share.value // 100) for share in shares)


def _pace_by_armor(sheet: Sheet, treasure: Load) -> int:
    armor = sheet.worn("armor")
    is_heavy = armor is not None and armor.gear.defense >= LIGHTEST_HEAVY_ARMOR
    steps = (armor is not None) + is_heavy + (treasure.carried.total > MUCH_TREASURE)
    return 0 if treasure.is_too_much else FULL_PACE - STEP * steps
