"""The steps that a rule is made of.

A waiting rule is stored as the positions of its steps, so a sentence always makes the same steps,
with their blocks in the same order.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, fields, is_dataclass
from typing import Any

from rules.expressions import Expression
from rules.house.facts import Group
from rules.house.happenings import Deed
from rules.house.values import Clause, Duration, Quantity, Value, Whom
from rules.readers.numbers import Span

# What a trial can be of, besides an ability or a threat.
MORALE = "morale"


@dataclass(frozen=True)
class Step:
    blocks: tuple["Block", ...] = field(default=(), kw_only=True)


Block = tuple[Step, ...]


@dataclass(frozen=True)
class Show(Step):
    text: str
    secret: bool = False


@dataclass(frozen=True)
class Roll(Step):
    """With rows, it is a table, and has a block for each."""

    value: Value
    name: str = ""
    secret: bool = False
    rows: tuple[tuple[Span, str], ...] = ()


@dataclass(frozen=True)
class Call(Step):
    # With none, it is the table that this step is in.
    title: str
    modifier: Value | None = None
    secret: bool = False


@dataclass(frozen=True)
class If(Step):
    """Its blocks are for so, and for not so."""

    clause: Clause


@dataclass(frozen=True)
class Trial(Step):
    """A save against a threat, or a check of an ability. Its blocks are for pass and fail."""

    against: str
    modifier: Value | None = None


@dataclass(frozen=True)
class Propose(Step):
    """Its blocks are for yes and no."""

    text: str
    to_gm: bool = False


@dataclass(frozen=True)
class Options(Step):
    text: str
    labels: tuple[str, ...] = ()


@dataclass(frozen=True)
class Ask(Step):
    text: str
    name: str
    least: Value
    most: Value


@dataclass(frozen=True)
class Crowd:
    among: Whom | Group
    where: Clause | None = None
    most: Value | None = None
    hit_dice: Value | None = None
    at_random: bool = False


@dataclass(frozen=True)
class Select(Step):
    """Those picked become the targets."""

    crowd: Crowd
    text: str = ""


@dataclass(frozen=True)
class For(Step):
    crowd: Crowd


@dataclass(frozen=True)
class Repeat(Step):
    times: Value


@dataclass(frozen=True)
class Delay(Step):
    duration: Duration


@dataclass(frozen=True)
class Stop(Step):
    pass


@dataclass(frozen=True)
class Nothing(Step):
    pass


@dataclass(frozen=True)
class Hurt(Step):
    amount: Value
    kind: str = ""


@dataclass(frozen=True)
class Gain(Step):
    what: Quantity
    amount: Value
    # "gain", "lose", or "pay", which stops the rule if there is too little.
    verb: str = "gain"


@dataclass(frozen=True)
class Set(Step):
    what: Quantity
    value: Value


@dataclass(frozen=True)
class Rethrow(Step):
    """Of the d20 or the damage, whichever the occasion has."""

    # "new", "best", "worst", "add", "maximum" or "explode".
    how: str
    instead: Value | None = None


@dataclass(frozen=True)
class Afflict(Step):
    # With none, it is named after the rule.
    name: str
    modifiers: tuple[tuple[str, Value], ...] = ()
    duration: Duration | None = None
    leaves: str = ""


@dataclass(frozen=True)
class Immunity(Step):
    against: str
    duration: Duration | None = None


@dataclass(frozen=True)
class Cure(Step):
    name: str


@dataclass(frozen=True)
class Wound(Step):
    name: str
    penalty: Value | None = None
    duration: Duration | None = None
    incapacitates: bool = False


@dataclass(frozen=True)
class Die(Step):
    cause: str = ""
    body_destroyed: bool = False


@dataclass(frozen=True)
class Bleed(Step):
    duration: Duration


@dataclass(frozen=True)
class Resize(Step):
    name: str
    by: int


@dataclass(frozen=True)
class Perform(Step):
    deed: Deed


@dataclass(frozen=True)
class Shine(Step):
    duration: Duration


@dataclass(frozen=True)
class Spend(Step):
    duration: Duration


def parts_of(whole: Any) -> Iterator[Any]:
    """It, and everything within it."""
    yield whole
    if isinstance(whole, tuple | list):
        for each in whole:
            yield from parts_of(each)
    elif is_dataclass(whole) and not isinstance(whole, Expression):
        for each in fields(whole):
            yield from parts_of(getattr(whole, each.name))
