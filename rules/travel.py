"""A day on the road. Every figure here is ours."""

from dataclasses import dataclass

from rules.delving import Chance, in_six
from rules.dice import Dice
from rules.encumbrance import FULL_PACE
from rules.options import Ruleset
from rules.time import HOUR, NIGHTS_REST, next_morning

MARCH = 8 * HOUR
DIRECTIONS = (
    "ahead",
    "ahead and right",
    "back and right",
    "back",
    "back and left",
    "ahead and left",
)


@dataclass(frozen=True)
class Terrain:
    percent_of_pace: int
    # Chances in 6, each day.
    lost: int
    encounter: int


TERRAINS = {
    "road": Terrain(150, 0, 1),
    "clear": Terrain(100, 1, 1),
    "forest": Terrain(67, 2, 2),
    "hills": Terrain(67, 2, 2),
    "desert": Terrain(67, 3, 2),
    "mountains": Terrain(50, 2, 3),
    "swamp": Terrain(50, 3, 3),
    "jungle": Terrain(50, 3, 3),
}


@dataclass(frozen=True)
class Day:
    miles: int
    lost: Chance
    strays: str
    encounter: Chance


def end_of_day(setting_out: int) -> int:
    """The next morning, or later if the march and a night's rest need it. One morning passes."""
    return max(next_morning(setting_out), setting_out + MARCH + NIGHTS_REST)


def miles(feet_a_turn: int, terrain: Terrain, rules: Ruleset) -> int:
    return round(rules.miles_a_day * feet_a_turn * terrain.percent_of_pace / (FULL_PACE * 100))


def roll_day(feet_a_turn: int, terrain: Terrain, dice: Dice, rules: Ruleset) -> Day:
    lost = in_six(terrain.lost, dice, "Getting lost")
    strays = DIRECTIONS[dice.roll(6, "Which way they stray").face - 1] if lost.comes_up else ""
    encounter = in_six(terrain.encounter, dice, "An encounter")
    return Day(miles(feet_a_turn, terrain, rules), lost, strays, encounter)
