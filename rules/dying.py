"""When a dying character saves, and when time runs out. Turns count from the drop."""

from rules.options import Ruleset
from rules.time import TURN

TURNS_TO_LIVE = 6


def next_death_save(dropped: int, now: int, rules: Ruleset) -> int | None:
    turn = max(now - dropped, 0) // TURN + 1
    if rules.dying_clock == "grace":
        return dropped + max(turn, TURNS_TO_LIVE + 1) * TURN
    return dropped + turn * TURN if turn <= TURNS_TO_LIVE else None


def deadline(dropped: int, rules: Ruleset) -> int | None:
    return None if rules.dying_clock == "grace" else dropped + (TURNS_TO_LIVE + 1) * TURN
