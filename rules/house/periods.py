"""How long something lasts, and how often it may happen."""

from dataclasses import dataclass
from enum import StrEnum

from rules.expressions import Rolled


class Period(StrEnum):
    ROUND = "round"
    TURN = "turn"
    FIGHT = "fight"
    DAY = "day"  # Morning to morning.
    WEEK = "week"
    SESSION = "session"
    LEVEL = "level"
    EVER = "ever"


@dataclass(frozen=True)
class Lasting:
    """So many rounds, or until a fight, day or session ends. With neither, it has no end."""

    # Its total is in rounds, and its reading is such as "2d6 turns".
    rounds: Rolled | None = None
    until: Period | None = None


ENDLESS = Lasting()
