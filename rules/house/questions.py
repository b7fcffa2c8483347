"""What a running rule may ask. Each is for `who`, or for the GM if that is nobody."""

from dataclasses import dataclass

from rules.house.periods import Lasting


@dataclass(frozen=True)
class Save:
    """Answered with whether it passed. The threat is a key of `rules.saves.THREATS`."""

    who: str
    threat: str
    modifier: int = 0


@dataclass(frozen=True)
class Check:
    """Answered with whether it passed."""

    who: str
    ability: str
    modifier: int = 0


@dataclass(frozen=True)
class Offer:
    """Answered with whether it was taken."""

    who: str
    text: str


@dataclass(frozen=True)
class Choose:
    """Answered with the index of an option."""

    who: str
    text: str
    options: tuple[str, ...]


@dataclass(frozen=True)
class AskNumber:
    who: str
    text: str
    least: int
    most: int


@dataclass(frozen=True)
class Pick:
    """Answered with a list of keys."""

    who: str
    text: str
    among: tuple[str, ...]
    most: int = 1


@dataclass(frozen=True)
class Later:
    """Answered with None, when the time comes."""

    who: str
    lasting: Lasting


Question = Save | Check | Offer | Choose | AskNumber | Pick | Later
Answer = bool | int | list[str] | None
