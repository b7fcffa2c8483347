"""Resistance to a kind of damage: a better save, and 1 less from each die, down to 1."""

from dataclasses import replace

from rules.expressions import Rolled
from rules.house import steps as s
from rules.house import values as v
from rules.house.facts import Test
from rules.house.wording import say_value
from rules.house.working import SIGNS, Working

TO_THE_SAVE = 2


def resists(step: s.Step, work: Working) -> bool:
    return isinstance(step, s.Hurt) and bool(step.kind) and work.asks(Test.RESISTS, step.kind)


def save_bonus(trial: s.Trial, work: Working) -> int:
    return TO_THE_SAVE * any(resists(step, work) for step in trial.blocks[1])


def lessened(amount: v.Value, work: Working) -> Rolled:
    """A save halves what is left. Damage that was rolled for a whole crowd is the latest roll."""
    if isinstance(amount, v.Arithmetic) and amount.sign in ("/", "up"):
        whole = lessened(amount.left, work)
        total = SIGNS[amount.sign](whole.total, work.number(amount.right))
        return Rolled(say_value(amount), whole.dice, total)
    rolled = work.amount(amount, "damage")
    faces = [die.face for die in rolled.dice if not die.dropped]
    if isinstance(amount, v.Quantity) and not faces and rolled.total == work.memory.result:
        faces = [face for _, face in work.memory.dice]
    return replace(rolled, total=max(rolled.total - sum(face > 1 for face in faces), 0))
