"""What a character carries, and how that slows them."""

from dataclasses import dataclass, replace
from math import ceil

from rules.effects import modifiers_to
from rules.magic import SPELL_BOOK_WEIGHT
from rules.sheet import Carried, Sheet
from rules.sums import Modifier, Sum

# The most weight for each pace, in coins and in feet a turn.
BANDS = ((400, 120), (800, 90), (1200, 60), (1600, 30), (2400, 15))
FULL_PACE = 120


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
    book = SPELL_BOOK_WEIGHT if sheet.character_class.spell_book else 0
    weights = [(item.name, weight_of(item)) for item in sheet.carried]
    weights += [("spell book", book), ("coins", sheet.coins)]
    rules = sheet.rules
    if rules.encumbrance == "coins":
        parts = (Modifier(name, weight) for name, weight in weights)
        carried = sheet.figure("load", "Load in cn", *parts)
        # To raise every limit is to leave that much of the weight uncounted.
        eased = (replace(m, value=-m.value) for m in modifiers_to("load", sheet.conditions))
        return Load(carried.plus(eased), BANDS[-1][0], "cn")
    slots = (Modifier(name, ceil(weight / rules.slot_weight)) for name, weight in weights)
    return Load(sheet.figure("load", "Slots filled", *slots), capacity(sheet).total, "slots")


def capacity(sheet: Sheet) -> Sum:
    base, extra = sheet.rules.base_slots, sheet.scores["str"] - 10
    parts = Modifier("base", base), Modifier("STR − 10", extra)
    modified = "load" if sheet.rules.encumbrance == "slots" else ""
    return sheet.figure("slots", "Slots", *parts, modified=modified)


def movement(sheet: Sheet) -> Sum:
    """In feet a turn. Under slots, overloading only warns."""
    unladen, lost, weight = sheet.row.movement, 0, load(sheet).carried.total
    if sheet.rules.encumbrance == "coins":
        feet = next((feet for most, feet in BANDS if weight <= most), 0)
        lost = unladen * feet // FULL_PACE - unladen
    parts = Modifier("unladen", unladen), Modifier(f"carrying {weight:,} cn", lost)
    pace = sheet.figure("movement", "Movement, feet a turn", *parts, modified="pace")
    shares = modifiers_to("pace_percent", sheet.conditions)
    return pace.plus(replace(share, value=pace.total * share.value // 100) for share in shares)
