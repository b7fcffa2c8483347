"""Losing and regaining hit points, and the rules for reaching 0."""

from dataclasses import dataclass, replace
from enum import StrEnum

from rules.options import Ruleset

MOST_HP = 100_000


class State(StrEnum):
    """Stored, never derived from hit points: 0 HP may be dying or stable."""

    UP = "up"
    DOWN = "down"  # Unconscious at 0 HP, and in no danger from that alone.
    DYING = "dying"
    DEAD = "dead"


class Owed(StrEnum):
    WOUND_ROLL = "wound_roll"
    DEATH_SAVE = "death_save"


@dataclass(frozen=True)
class Vitals:
    hp: int
    max_hp: int
    state: State = State.UP
    is_pc: bool = True


@dataclass(frozen=True)
class Blow:
    vitals: Vitals
    damage: int
    owed: Owed | None = None


def take_damage(
    vitals: Vitals, amount: int, rules: Ruleset, soak: int = 0, *, spares: bool = False
) -> Blow:
    """A blow that `spares` leaves at least 1 HP to anyone who had any."""
    if amount <= 0 or vitals.state == State.DEAD:
        return Blow(vitals, 0)
    damage = max(amount - soak, 1)
    hp = max(vitals.hp - damage, 1) if spares and vitals.hp > 0 else vitals.hp - damage
    if hp > 0:
        return Blow(replace(vitals, hp=hp), damage)
    match rules.zero_hp if vitals.is_pc else "dead":
        case "wounds":
            return Blow(replace(vitals, hp=0, state=State.DOWN), damage, Owed.WOUND_ROLL)
        case "dying":
            owed = Owed.DEATH_SAVE if vitals.state == State.DYING else None
            return Blow(replace(vitals, hp=hp, state=State.DYING), damage, owed)
        case "nothing":
            return Blow(stabilize(vitals), damage)
        case _:
            return Blow(replace(vitals, hp=0, state=State.DEAD), damage)


def heal(vitals: Vitals, amount: int) -> Vitals:
    if amount <= 0 or vitals.state == State.DEAD:
        return vitals
    hp = max(min(vitals.hp + amount, vitals.max_hp), vitals.hp)
    if hp > 0:
        return replace(vitals, hp=hp, state=State.UP)
    return stabilize(vitals)


def stabilize(vitals: Vitals) -> Vitals:
    return replace(vitals, hp=0, state=State.DOWN)


def state_on_arrival(hp: int, rules: Ruleset, *, is_pc: bool = True) -> State:
    """For someone typed in from paper, whom no blow has dropped."""
    if hp > 0:
        return State.UP
    return State.DYING if is_pc and hp < 0 and rules.zero_hp == "dying" else State.DOWN
