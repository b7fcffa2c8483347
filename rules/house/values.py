"""What a rule's steps work with: values, durations and clauses."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from rules.expressions import Expression, Number
from rules.house.periods import Period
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

ONE = Number(1)
ALL_OF_THEM = Number(1000)
# What a passing loss took, to be given back. No GM can type this name.
OWED = Quantity(Kind.NAME, "(as much)")
DAMAGE = Quantity(Kind.DETAIL, "damage")
NATURAL = Quantity(Kind.DETAIL, "natural")
HP = Quantity(Kind.FIGURE, "hp")
MAX_HP = Quantity(Kind.FIGURE, "max_hp")
NEEDED = Quantity(Kind.DETAIL, "needed")
MARGIN = Arithmetic(Arithmetic(NATURAL, "-", NEEDED), "max", Arithmetic(NEEDED, "-", NATURAL))
HP_BEFORE_HEALING = Arithmetic(HP, "+", Arithmetic(Number(0), "-", DAMAGE))
HP_BEFORE_HARM = Arithmetic(HP, "+", Arithmetic(DAMAGE, "-", Quantity(Kind.DETAIL, "past_zero")))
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


def fraction_of(value: Value, fraction: str, rounding: str = "/") -> Value:
    above, below = map(int, fraction.split("/"))
    value = Arithmetic(value, "×", Number(above)) if above > 1 else value
    return Arithmetic(value, rounding, Number(below)) if below > 1 else value


def negative(value: Value) -> Value:
    return Number(-value.value) if isinstance(value, Number) else Arithmetic(Number(0), "-", value)


def joined(word: str, clauses: Iterable[Clause]) -> Clause:
    first, *rest = clauses
    return Joined(word, (first, *rest)) if rest else first
