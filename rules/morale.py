"""When NPCs check morale, and whether it holds."""

from dataclasses import dataclass

from rules.dice import Dice
from rules.expressions import Pool, Rolled

ALWAYS_FLEES, USUAL, NEVER_FLEES = 2, 7, 12
FIRST_LOSS, HALF = 1, 2


@dataclass(frozen=True)
class Check:
    score: int
    modifier: int
    rolled: Rolled | None
    holds: bool


def mark_reached(losses: int, size: int) -> int:
    """0, FIRST_LOSS or HALF. A blow that crosses both marks reaches HALF, and is one check."""
    return 0 if not losses else HALF if 2 * losses >= size else FIRST_LOSS


def check(score: int, modifier: int, dice: Dice, who: str) -> Check:
    if not ALWAYS_FLEES < score < NEVER_FLEES:
        return Check(score, 0, None, score >= NEVER_FLEES)
    rolled = Pool(2, 6).roll(dice, f"{who}: morale")
    return Check(score, modifier, rolled, rolled.total <= score + modifier)
