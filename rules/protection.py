"""Protection is stored once, as points better than unarmored, and shown three ways."""

from dataclasses import replace

from rules.options import Ruleset
from rules.sums import Modifier, Sum
from rules.typed import signed

# The unarmored value, and which way better armor moves it.
SCALES = {"defense": (0, 1), "ascending": (10, 1), "descending": (9, -1)}


def armor_label(rules: Ruleset) -> str:
    return "DEF" if rules.armor_shown == "defense" else "AC"


def armor_value(defense: int, rules: Ruleset) -> int:
    unarmored, direction = SCALES[rules.armor_shown]
    return unarmored + direction * defense


def defense_from(value: int, rules: Ruleset) -> int:
    unarmored, direction = SCALES[rules.armor_shown]
    return (value - unarmored) * direction


def armor_text(defense: int, rules: Ruleset) -> str:
    return signed(defense) if rules.armor_shown == "defense" else str(armor_value(defense, rules))


def armor_sum(defense: Sum, rules: Ruleset) -> Sum:
    unarmored, direction = SCALES[rules.armor_shown]
    parts = tuple(replace(part, value=direction * part.value) for part in defense.parts)
    start = (Modifier("unarmored", unarmored),) if unarmored else ()
    return Sum(armor_label(rules), start + parts, defense.overridden)
