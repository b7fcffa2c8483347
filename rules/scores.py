"""A new character's ability scores."""

from collections.abc import Mapping

from rules.abilities import ABILITIES
from rules.dice import Dice
from rules.expressions import Pool, Rolled
from rules.notation import read_dice
from rules.options import Ruleset
from rules.refusal import Refusal

POINTS = 15
COSTS = {7: -4, 8: -2, 9: -1, 10: 0, 11: 1, 12: 2, 13: 3, 14: 5, 15: 7, 16: 10, 17: 13, 18: 17}
STARTING_SCORES = dict.fromkeys(ABILITIES, 10)


def roll_scores(
    dice: Dice, *, revenge: bool = False, rules: Ruleset | None = None
) -> dict[str, Rolled]:
    """Of more than six, the worst are dropped and the rest keep their order."""
    rules = rules or Ruleset()
    pool = Pool(4, 6, drop=1) if revenge else read_dice(rules.score_dice)
    count = rules.score_rolls
    names = (
        ABILITIES.values() if count == 6 else [f"Score {n + 1} of {count}" for n in range(count)]
    )
    rolls = [pool.roll(dice, name) for name in names]
    best = sorted(range(count), key=lambda index: -rolls[index].total)[:6]
    return dict(zip(ABILITIES, (rolls[index] for index in sorted(best)), strict=True))


def describe_rolling(rules: Ruleset) -> str:
    """As in "Roll 3d6 in order"."""
    best = f", the best six of {rules.score_rolls}," if rules.score_rolls > 6 else ""
    order = {
        "in_order": "in order",
        "swap": "in order, with one swap",
        "freely": "and arrange them",
    }
    return f"{read_dice(rules.score_dice)}{best} {order[rules.arranging]}"


def points_left(scores: Mapping[str, int]) -> int:
    if odd := [score for score in scores.values() if score not in COSTS]:
        raise Refusal(f"A score of {odd[0]} cannot be bought. Choose from 7 to 18.")
    return POINTS - sum(COSTS[score] for score in scores.values())
