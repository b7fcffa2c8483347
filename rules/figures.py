"""A sheet's derived numbers by name, for showing their sums and overriding them."""

from rules.options import Ruleset
from rules.protection import armor_sum, defense_from
from rules.refusal import Refusal
from rules.saves import CATEGORIES
from rules.sheet import Sheet
from rules.sums import Sum


def figures(sheet: Sheet) -> dict[str, Sum]:
    return {
        "defense": armor_sum(sheet.defense, sheet.rules),
        "thac0": sheet.thac0,
        **{f"save_{category}": sheet.save_target(category) for category in CATEGORIES},
    }


def figure(sheet: Sheet, name: str) -> Sum:
    if name not in (known := figures(sheet)):
        raise Refusal("This sheet has no such number.")
    return known[name]


def to_stored(name: str, value: int, rules: Ruleset) -> int:
    """Armor is typed on the campaign's scale, and kept as DEF in case the scale changes."""
    return defense_from(value, rules) if name == "defense" else value
