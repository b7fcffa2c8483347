"""What a phrase can offer. Each is only a reading, which the GM confirms or corrects."""

from dataclasses import dataclass
from typing import NamedTuple


@dataclass(frozen=True)
class Roll:
    dice: str


@dataclass(frozen=True)
class Chance:
    chances: int
    sides: int


@dataclass(frozen=True)
class Foes:
    name: str
    # A number or dice. Empty if the text does not say.
    count: str = ""
    hp: tuple[int, ...] = ()
    # Their stat block from its first figure, if the adventure has one.
    block: str = ""


@dataclass(frozen=True)
class Harm:
    damage: str = ""
    # A key of THREATS.
    save: str = ""
    half: bool = False
    modifier: int = 0
    condition: str = ""
    # It may have dice: "2d4 turns".
    lasts: str = ""


@dataclass(frozen=True)
class Test:
    """A save or an ability check, with nothing riding on it that could be read."""

    what: str
    modifier: int = 0


@dataclass(frozen=True)
class Treasure:
    lines: tuple[str, ...]


@dataclass(frozen=True)
class Brackets:
    """In the house rules' notation."""

    words: str


@dataclass(frozen=True)
class Link:
    # "room", "note", "table", "NPC" or "page".
    kind: str
    key: str


Offer = Roll | Chance | Foes | Harm | Test | Treasure | Brackets | Link


class Found(NamedTuple):
    """Its place is in a `Prose`'s text."""

    start: int
    end: int
    offer: Offer
