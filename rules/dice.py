"""Where dice come from: chance, or a person reading real ones aloud."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import Protocol

from rules.refusal import Refusal


@dataclass(frozen=True)
class Die:
    sides: int
    face: int
    typed: bool = False
    dropped: bool = False
    # It showed its top face, and so the next die was thrown and added.
    exploded: bool = False


class Dice(Protocol):
    def roll(self, sides: int, purpose: str) -> Die: ...


class DiceNeeded(Exception):
    """One die often decides which follow, so the rule is run again once this one is known."""

    def __init__(self, sides: int, purpose: str) -> None:
        super().__init__(f"d{sides} for {purpose}")
        self.sides = sides
        self.purpose = purpose


class RandomDice:
    def __init__(self, chance: Random) -> None:
        self.chance = chance

    def roll(self, sides: int, purpose: str) -> Die:
        return Die(sides, self.chance.randint(1, sides))


class TypedDice:
    """Faces read from real dice, in order. When they run out, `then` rolls the rest."""

    def __init__(self, faces: Iterable[int], then: Dice | None = None) -> None:
        self.faces = iter(faces)
        self.then = then

    def roll(self, sides: int, purpose: str) -> Die:
        face = next(self.faces, None)
        if face is None:
            if self.then is None:
                raise DiceNeeded(sides, purpose)
            return self.then.roll(sides, purpose)
        if not 1 <= face <= sides:
            raise Refusal(f"A d{sides} cannot show {face}.")
        return Die(sides, face, typed=True)
