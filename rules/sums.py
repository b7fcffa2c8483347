"""Numbers that remember how they were reached."""

from collections.abc import Iterable
from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Modifier:
    name: str
    value: int
    # It counts, but players may not know of it: an unidentified item, say.
    hidden: bool = False


def nonzero(modifiers: Iterable[Modifier]) -> tuple[Modifier, ...]:
    return tuple(modifier for modifier in modifiers if modifier.value)


def known(modifiers: Iterable[Modifier]) -> tuple[Modifier, ...]:
    return tuple(modifier for modifier in modifiers if not modifier.hidden)


@dataclass(frozen=True)
class Sum:
    label: str
    parts: tuple[Modifier, ...]
    overridden: bool = False

    @property
    def total(self) -> int:
        return sum(part.value for part in self.parts)

    def plus(self, modifiers: Iterable[Modifier]) -> "Sum":
        return replace(self, parts=self.parts + nonzero(modifiers))

    def as_players_know_it(self) -> "Sum":
        return replace(self, parts=known(self.parts))

    def set_to(self, value: int | None) -> "Sum":
        if value is None:
            return self
        return Sum(self.label, (Modifier("set by hand", value),), overridden=True)
