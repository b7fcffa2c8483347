"""The Table of Wounds, as figures. Play goes by its text, in `rules.house.table_of_wounds`."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from rules.dice import Dice, Die
from rules.expressions import Pool, Rolled
from rules.house.facts import Detail, Event, Figure, Occasion, Test
from rules.house.happenings import AddCondition, AddWound, Threw
from rules.house.reading import read_rule
from rules.house.running import start
from rules.house.table_of_wounds import table_of_wounds
from rules.house.working import NoDice
from rules.options import Ruleset
from rules.sums import Modifier, nonzero
from rules.time import ROUND, WEEK

LOCATIONS = ("head", "chest", "left arm", "right arm", "left leg", "right leg")


class Result(StrEnum):
    GRISLY_DEATH = "Grisly Death"
    DEAD = "Dead"
    FATAL_WOUND = "Fatal Wound"
    MANGLED_LIMB = "Mangled Limb"
    BROKEN_BONE = "Broken Bone"
    KNOCKED_OUT = "Knocked Out"
    STUNNED = "Stunned"


HIGHEST_TOTAL = {
    Result.GRISLY_DEATH: 0,
    Result.DEAD: 2,
    Result.FATAL_WOUND: 4,
    Result.MANGLED_LIMB: 6,
    Result.BROKEN_BONE: 8,
    Result.KNOCKED_OUT: 9,
}
PENALTY = {Result.MANGLED_LIMB: -2, Result.BROKEN_BONE: -1}
ROUNDS_OUT = {
    Result.MANGLED_LIMB: Pool(3, 6),
    Result.BROKEN_BONE: Pool(2, 6),
    Result.KNOCKED_OUT: Pool(2, 6),
    Result.STUNNED: Pool(1, 4),
}
WEEKS_TO_RECOVER = {
    Result.FATAL_WOUND: Pool(3, 6),
    Result.MANGLED_LIMB: Pool(3, 4),
    Result.BROKEN_BONE: Pool(3, 4),
}


@dataclass(frozen=True)
class WoundRoll:
    die: Die
    modifiers: tuple[Modifier, ...]
    total: int
    result: Result
    location_die: Die | None = None
    location: str = ""
    saved_by_helm: bool = False
    rounds_out: Rolled | None = None
    weeks: Rolled | None = None

    @property
    def kills(self) -> bool:
        return self.result in (Result.GRISLY_DEATH, Result.DEAD)


@dataclass(frozen=True)
class _Dropped:
    """All that the table asks of someone."""

    earlier_rolls: int
    helm: bool

    def figure(self, who: str, figure: Figure) -> int:
        return self.earlier_rolls

    def holds(self, who: str, test: Test, name: str) -> bool:
        return self.helm and name == "helm"

    def counter(self, who: str, name: str) -> None:
        return None


def roll_wound(
    dice: Dice, rules: Ruleset, *, earlier_rolls: int = 0, modifier: int = 0, helm: bool = False
) -> WoundRoll:
    """Plays the table's text, and sums up what came of it. The secret countdown is not rolled."""
    occasion = Occasion(Event.DROPS, "pc", details={Detail.MODIFIER: modifier})
    facts: Any = _Dropped(earlier_rolls, helm)
    made = list(start(read_rule(table_of_wounds(rules)), occasion, facts, dice, NoDice()))
    row, *places = (each for each in made if isinstance(each, Threw))
    out = next((each for each in made if isinstance(each, AddCondition)), None)
    wound = next((each for each in made if isinstance(each, AddWound)), None)
    result, location = Result(row.text), places[0].text if places else ""
    if wound and wound.incapacitates:
        result = Result.FATAL_WOUND
    elif out and not wound:
        result = Result(out.name.title())
    return WoundRoll(
        row.rolled.dice[0],
        nonzero([Modifier("earlier rolls", -earlier_rolls), Modifier("GM", modifier)]),
        row.rolled.total,
        result,
        places[0].rolled.dice[0] if places else None,
        location,
        saved_by_helm=location == "head" and result != Result.FATAL_WOUND,
        rounds_out=_in_units(out.lasting.rounds, ROUND) if out else None,
        weeks=_in_units(wound.lasting.rounds, WEEK) if wound else None,
    )


def _in_units(span: Rolled | None, unit: int) -> Rolled | None:
    return span and Rolled(span.reading.split()[0], span.dice, span.total // unit)


def roll_countdown(dice: Dice) -> Rolled:
    """Turns until a Fatal Wound kills. Rolled apart from the rest, since it is a secret."""
    return Pool(1, 6).roll(dice, "Fatal Wound: turns to live")


def wound_name(result: Result, location: str) -> str:
    if result == Result.FATAL_WOUND or not location:
        return f"{result} to the {location}" if location else str(result)
    if result == Result.MANGLED_LIMB:
        return f"Mangled {location}"
    return f"Broken bone in the {location}" if " " not in location else f"Broken {location}"


@dataclass(frozen=True)
class UsualWound:
    name: str = "Wound"
    penalty: int = 0
    incapacitates: bool = False


def usual_wound(result: str, location: str) -> UsualWound:
    """What the GM's "Wound…" dialog fills in for a kind of wound from the table."""
    if not result:
        return UsualWound()
    row = Result(result)
    return UsualWound(wound_name(row, location), PENALTY.get(row, 0), row == Result.FATAL_WOUND)


def wakes_unhealed(rules: Ruleset) -> bool:
    return rules.waking == "rounds"
