"""Ways of getting hit points back without magic."""

from dataclasses import replace

from rules.dice import Dice
from rules.effects import Effect
from rules.expressions import Expression, Number, Pool, Rolled, plus
from rules.options import Ruleset
from rules.time import NIGHTS_REST, next_morning


def end_of_night(now: int) -> int:
    return max(next_morning(now), now + NIGHTS_REST)


def morning_healing(dice: Dice, rules: Ruleset, *, rested: bool = False) -> Rolled:
    """Natural healing is a point each day. Either kind adds 1d3 for a whole day's rest."""
    daily = int(rules.overnight_healing == "natural")
    healing: Expression = Number(daily)
    if rested and heals_each_morning(rules):
        healing = plus(Pool(1, 3), daily)
    return healing.roll(dice, "A day of rest")


def heals_each_morning(rules: Ruleset) -> bool:
    return rules.overnight_healing in ("natural", "rest")


def safe_rest_healing(missing: int, rules: Ruleset) -> int:
    return missing if rules.overnight_healing == "full" else 0


def safe_rest_resets_wound_rolls(rules: Ruleset) -> bool:
    return rules.wound_penalty_resets == "rest"


def first_aid(dice: Dice, rules: Ruleset) -> Rolled:
    return Pool(1, rules.first_aid_die).roll(dice, "First aid")


def wine(dice: Dice) -> Rolled:
    return Pool(1, 6).roll(dice, "A flagon of wine")


def intoxication(rules: Ruleset) -> Effect:
    penalty = -rules.wine_penalty
    return Effect(
        "Intoxicated",
        attack=penalty,
        saves=penalty,
        checks=penalty,
        morale=rules.wine_morale,
        soak=rules.wine_soak,
    )


def fight_resets_wound_rolls(rules: Ruleset) -> bool:
    return rules.wound_penalty_resets == "fight"


def rest_after_combat(dice: Dice, who: str, lost: int) -> Rolled:
    rolled = Pool(1, 4).roll(dice, f"{who}: rest after combat")
    return replace(rolled, total=min(rolled.total, lost))
