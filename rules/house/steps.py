"""The parts of a rule: values, clauses and steps.

A waiting rule is stored as the positions of its steps, so a sentence always makes the same steps,
with their blocks in the same order.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, fields, is_dataclass
from enum import StrEnum
from typing import Any

from rules.expressions import Expression
from rules.house.facts import Group
from rules.house.happenings import Deed, Period
from rules.readers.numbers import Span


class Whom(StrEnum):
    """Besides a `Group`."""

    SUBJECT = "subject"  # Whoever the step is about.
    SELF = "self"  # Whoever the rule is about.
    FOE = "foe"
    TARGETS = "targets"


class Kind(StrEnum):
    FIGURE = "figure"
    DETAIL = "detail"
    SCORE = "score"
    MODIFIER = "modifier"
    COIN = "coin"
    ITEM = "item"
    # A named roll, or else a counter.
    NAME = "name"
    # "result", "hit die" or "weapon", or the "highest" or "lowest" die of the latest roll.
    DICE = "dice"


@dataclass(frozen=True)
class Quantity:
    kind: Kind
    name: str
    whom: Whom = Whom.SUBJECT


@dataclass(frozen=True)
class Throw:
    """Dice whose number or sides are worked out first."""

    count: "Value"
    sides: "Value"


@dataclass(frozen=True)
class Showing:
    """How many of the latest roll's dice show one of these faces."""

    faces: Span


@dataclass(frozen=True)
class Arithmetic:
    left: "Value"
    # + - ×, / which rounds down, "up" which divides and rounds up, "min" or "max".
    sign: str
    right: "Value"


Value = Expression | Quantity | Throw | Showing | Arithmetic

DAMAGE = Quantity(Kind.DETAIL, "damage")
NATURAL = Quantity(Kind.DETAIL, "natural")
HP = Quantity(Kind.FIGURE, "hp")
MAX_HP = Quantity(Kind.FIGURE, "max_hp")
NEEDED = Quantity(Kind.DETAIL, "needed")
MARGIN = Arithmetic(Arithmetic(NATURAL, "-", NEEDED), "max", Arithmetic(NEEDED, "-", NATURAL))
# What a trial can be of, besides an ability or a threat.
MORALE = "morale"
RESULT = Quantity(Kind.DICE, "result")


@dataclass(frozen=True)
class Duration:
    count: Value | None = None
    unit: str = ""
    until: Period | None = None


WHILE_THE_SPELL_LASTS = Duration(Quantity(Kind.DETAIL, "span"), "round")


@dataclass(frozen=True)
class Is:
    # A `Test`, or "with", "tag", "using", "dice", or "word" for a bare name.
    test: str
    name: str


@dataclass(frozen=True)
class Compare:
    left: Value
    sign: str
    right: Value


@dataclass(frozen=True)
class Within:
    value: Value
    span: Span


@dataclass(frozen=True)
class Chance:
    times: Value
    sides: int


@dataclass(frozen=True)
class Not:
    clause: "Clause"


@dataclass(frozen=True)
class Joined:
    word: str  # "and" or "or".
    clauses: tuple["Clause", ...]


@dataclass(frozen=True)
class About:
    whom: Whom
    clause: "Clause"


Clause = Is | Compare | Within | Chance | Not | Joined | About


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
