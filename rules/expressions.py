"""A dice expression once it has been read: its bounds, its reading, and rolling it."""

import operator
from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from itertools import product

from rules.dice import Dice, Die

OPERATORS = {"+": operator.add, "-": operator.sub, "×": operator.mul}


@dataclass(frozen=True)
class Rolled:
    reading: str
    dice: tuple[Die, ...]
    total: int

    @property
    def most_on_the_dice(self) -> int:
        return sum(die.sides for die in self.dice if not die.dropped)


class Expression(ABC):
    @property
    @abstractmethod
    def bounds(self) -> tuple[int, int]:
        """The least and the greatest result."""

    @property
    @abstractmethod
    def dice_count(self) -> int: ...

    @abstractmethod
    def roll(self, dice: Dice, purpose: str) -> Rolled: ...


@dataclass(frozen=True)
class Number(Expression):
    value: int

    def __str__(self) -> str:
        return str(self.value)

    @property
    def bounds(self) -> tuple[int, int]:
        return self.value, self.value

    @property
    def dice_count(self) -> int:
        return 0

    def roll(self, dice: Dice, purpose: str) -> Rolled:
        return Rolled(str(self), (), self.value)


@dataclass(frozen=True)
class Pool(Expression):
    """Like dice added up, after dropping some of the lowest or the highest."""

    count: int
    sides: int
    drop: int = 0
    keep_low: bool = False

    def __str__(self) -> str:
        keep = f"k{'l' if self.keep_low else 'h'}{self.count - self.drop}" if self.drop else ""
        return f"{self.count}d{self.sides}{keep}"

    @property
    def bounds(self) -> tuple[int, int]:
        kept = self.count - self.drop
        return kept, kept * self.sides

    @property
    def dice_count(self) -> int:
        return self.count

    def roll(self, dice: Dice, purpose: str) -> Rolled:
        thrown = [dice.roll(self.sides, purpose) for _ in range(self.count)]
        worst_first = sorted(range(self.count), key=lambda i: thrown[i].face, reverse=self.keep_low)
        for index in worst_first[: self.drop]:
            thrown[index] = replace(thrown[index], dropped=True)
        return Rolled(str(self), tuple(thrown), sum(d.face for d in thrown if not d.dropped))


@dataclass(frozen=True)
class D66(Expression):
    """Two d6 read as tens and ones."""

    def __str__(self) -> str:
        return "d66"

    @property
    def bounds(self) -> tuple[int, int]:
        return 11, 66

    @property
    def dice_count(self) -> int:
        return 2

    def roll(self, dice: Dice, purpose: str) -> Rolled:
        tens, ones = dice.roll(6, f"{purpose} (tens)"), dice.roll(6, f"{purpose} (ones)")
        return Rolled(str(self), (tens, ones), tens.face * 10 + ones.face)


@dataclass(frozen=True)
class Operation(Expression):
    left: Expression
    sign: str
    right: Expression

    def __str__(self) -> str:
        def side(part: Expression, *, grouped: bool) -> str:
            is_sum = isinstance(part, Operation) and part.sign != "×"
            return f"({part})" if is_sum and grouped else str(part)

        left = side(self.left, grouped=self.sign == "×")
        right = side(self.right, grouped=self.sign != "+")
        if self.sign == "×":
            return f"{left} × {right}"
        # Bare, "1d4+2 × 10" would be read back with the 10 multiplying everything.
        if isinstance(self.right, Operation) and self.right.sign == "×":
            right = f"({right})"
        return f"{left}{self.sign}{right}"

    @property
    def bounds(self) -> tuple[int, int]:
        combine = OPERATORS[self.sign]
        corners = [combine(a, b) for a, b in product(self.left.bounds, self.right.bounds)]
        return min(corners), max(corners)

    @property
    def dice_count(self) -> int:
        return self.left.dice_count + self.right.dice_count

    def roll(self, dice: Dice, purpose: str) -> Rolled:
        left, right = self.left.roll(dice, purpose), self.right.roll(dice, purpose)
        total = OPERATORS[self.sign](left.total, right.total)
        return Rolled(str(self), left.dice + right.dice, total)


def plus(expression: Expression, bonus: int) -> Expression:
    if not bonus:
        return expression
    return Operation(expression, "+" if bonus > 0 else "-", Number(abs(bonus)))
