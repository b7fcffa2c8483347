"""A dice expression once it has been read: its bounds, its reading, and rolling it."""

import operator
from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from itertools import product

from rules.dice import Dice, Die

OPERATORS = {"+": operator.add, "-": operator.sub, "×": operator.mul}
# How many more times one exploding die can be thrown.
MOST_EXPLOSIONS = 10


@dataclass(frozen=True)
class Rolled:
    reading: str
    dice: tuple[Die, ...]
    total: int

    @property
    def most_on_the_dice(self) -> int:
        return sum(die.sides for die in self.dice if not (die.dropped or die.exploded))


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

    def exploding(self, *, on: bool = True) -> "Expression":
        """The same, with every die that can explode doing so, or with none."""
        return self

    @property
    def explodes(self) -> bool:
        return self != self.exploding(on=False)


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
    # A top face is thrown again and added. The throws are kept or dropped together.
    open_ended: bool = False

    def __str__(self) -> str:
        keep = f"k{'l' if self.keep_low else 'h'}{self.count - self.drop}" if self.drop else ""
        return f"{self.count}d{self.sides}{'!' * self.open_ended}{keep}"

    @property
    def bounds(self) -> tuple[int, int]:
        kept = self.count - self.drop
        return kept, kept * self.sides * (1 + MOST_EXPLOSIONS * self.open_ended)

    @property
    def dice_count(self) -> int:
        return self.count

    def roll(self, dice: Dice, purpose: str) -> Rolled:
        runs = [self._throw(dice, purpose) for _ in range(self.count)]
        totals = [sum(die.face for die in run) for run in runs]
        worst_first = sorted(range(self.count), key=totals.__getitem__, reverse=self.keep_low)
        for index in worst_first[: self.drop]:
            runs[index] = [replace(die, dropped=True) for die in runs[index]]
        thrown = tuple(die for run in runs for die in run)
        return Rolled(str(self), thrown, sum(die.face for die in thrown if not die.dropped))

    def _throw(self, dice: Dice, purpose: str) -> list[Die]:
        run = [dice.roll(self.sides, purpose)]
        while self.open_ended and run[-1].face == self.sides and len(run) <= MOST_EXPLOSIONS:
            run[-1] = replace(run[-1], exploded=True)
            run.append(dice.roll(self.sides, f"{purpose} (the {self.sides} explodes)"))
        return run

    def exploding(self, *, on: bool = True) -> Expression:
        return replace(self, open_ended=on and self.sides > 1)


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

    def exploding(self, *, on: bool = True) -> Expression:
        return Operation(self.left.exploding(on=on), self.sign, self.right.exploding(on=on))


def plus(expression: Expression, bonus: int) -> Expression:
    if not bonus:
        return expression
    return Operation(expression, "+" if bonus > 0 else "-", Number(abs(bonus)))
