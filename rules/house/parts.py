"""The parts of a parsed phrase, as each of the grammar's rules is handed them."""

from dataclasses import dataclass
from typing import Any

from rules.expressions import Number, Operation, Pool
from rules.house.values import ONE, Arithmetic, Throw, Value, fraction_of
from rules.refusal import Refusal


@dataclass(frozen=True)
class Word:
    terminal: str
    meaning: Any


@dataclass(frozen=True)
class Marked:
    """A value with a part to play: "per", "bonus", "range" or "hit_dice"."""

    part: str
    value: Any


class Parts(list[Any]):
    """A phrase's parts, most of which may be left out."""

    def word(self, *terminals: str, usual: Any = None) -> Any:
        words = (each for each in self if isinstance(each, Word))
        return next((each.meaning for each in words if each.terminal in terminals), usual)

    def has(self, *terminals: str) -> bool:
        return self.word(*terminals) is not None

    def marked(self, part: str) -> Any:
        marks = (each for each in self if isinstance(each, Marked))
        return next((each.value for each in marks if each.part == part), None)

    def first(self, kind: Any) -> Any:
        return next((each for each in self if isinstance(each, kind)), None)

    def amount(self) -> Value:
        """The first value, times any "per level"."""
        value: Value = self.first(Value) or ONE
        if not (per := self.marked("per")):
            return value
        if isinstance(value, Pool) and value == Pool(value.count, value.sides):
            return Throw(fraction_of(per, f"{value.count}/1"), Number(value.sides))
        if isinstance(value, Operation) and value.sign in "+-":
            raise Refusal(
                f"“{value}” for each could mean two things. For example, write “1d6 + level” to "
                "roll one die, or “(level)d6 + level” to roll one for each level."
            )
        return per if value == ONE else Arithmetic(value, "×", per)
