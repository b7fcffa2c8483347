"""A new character's ability scores."""

from collections.abc import Mapping

from rules.abilities import ABILITIES
from rules.dice import Dice
from rules.expressions import Pool, Rolled
from rules.refusal import Refusal

POINTS = 15
COSTS = {7: -4, 8: -2, 9: -1, 10: 0, 11: 1, 12: 2, 13: 3, 14: 5, 15: 7, 16: 10, 17: 13, 18: 17}
STARTING_SCORES = dict.fromkeys(ABILITIES, 10)


def roll_scores(dice: Dice, *, revenge: bool = False) -> dict[str, Rolled]:
    pool = Pool(4, 6, drop=1) if revenge else Pool(3, 6)
    return {ability: pool.roll(dice, name) for ability, name in ABILITIES.items()}


def points_left(scores: Mapping[str, int]) -> int:
    if odd := [score for score in scores.values() if score not in COSTS]:
        raise Refusal(f"A score of {odd[0]} cannot be bought. Choose from 7 to 18.")
    return POINTS - sum(COSTS[score] for score in scores.values())
