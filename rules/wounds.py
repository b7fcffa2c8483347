"""The Table of Wounds."""

from dataclasses import dataclass, replace
from enum import StrEnum

from rules.dice import Dice, Die
from rules.expressions import Pool, Rolled
from rules.options import Ruleset
from rules.sums import Modifier, nonzero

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


def roll_wound(
    dice: Dice, rules: Ruleset, *, earlier_rolls: int = 0, modifier: int = 0, helm: bool = False
) -> WoundRoll:
    modifiers = nonzero([Modifier("earlier rolls", -earlier_rolls), Modifier("GM", modifier)])
    die = dice.roll(10, "Table of Wounds")
    total = die.face + sum(each.value for each in modifiers)
    bare = Result.STUNNED if helm else Result.KNOCKED_OUT
    result = next((row for row, most in HIGHEST_TOTAL.items() if total <= most), bare)
    roll = WoundRoll(die, modifiers, total, result)
    if result in PENALTY:
        roll = _locate(roll, dice, protected=helm and rules.helm_saves_head)
    if rounds := ROUNDS_OUT.get(roll.result):
        roll = replace(roll, rounds_out=rounds.roll(dice, f"{roll.result}: rounds out"))
    if weeks := WEEKS_TO_RECOVER.get(roll.result):
        roll = replace(roll, weeks=weeks.roll(dice, f"{roll.result}: weeks to recover"))
    return roll


def _locate(roll: WoundRoll, dice: Dice, *, protected: bool) -> WoundRoll:
    die = dice.roll(6, f"{roll.result}: location")
    roll = replace(roll, location_die=die, location=LOCATIONS[die.face - 1])
    if roll.location != "head":
        return roll
    if protected:
        return replace(roll, saved_by_helm=True)
    return replace(roll, result=Result.FATAL_WOUND)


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
