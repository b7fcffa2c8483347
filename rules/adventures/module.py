"""An adventure as it was read: its parts in order, which together hold all of its text."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from rules.adventures.plans import Exit, Plan
from rules.refusal import Refusal

MOST_ROOMS = 2000
# A generator's first room may lie anywhere, even behind a secret door.
WAY_IN = "The way in is here."
NO_KEYS = (
    "No keyed rooms were found. A key starts its line, as in “3. Guardroom”, “**3a**” or “Room 3:”."
    " To make rooms of it by hand, press Split."
)


class Kind(StrEnum):
    # An introduction, a table, stat blocks: whatever is in no room.
    NOTES = "notes"
    # The rooms that follow are on it.
    LEVEL = "level"
    ROOM = "room"


@dataclass(frozen=True)
class Part:
    kind: Kind
    title: str = ""
    # In Markdown.
    text: str = ""
    key: str = ""
    # From a generator's doors. Other rooms' exits are in their text.
    exits: tuple[Exit, ...] = ()


@dataclass(frozen=True)
class Module:
    title: str
    parts: tuple[Part, ...]
    warnings: tuple[str, ...] = ()
    # A generator's one level, to be drawn.
    plan: Plan | None = None

    def __post_init__(self) -> None:
        check_how_many(sum(part.kind == Kind.ROOM for part in self.parts))

    def rooms(self) -> Iterator[tuple[str, Part]]:
        """Each after the name of its level."""
        level = ""
        for part in self.parts:
            if part.kind == Kind.LEVEL:
                level = part.title
            elif part.kind == Kind.ROOM:
                yield level, part


def check_how_many(rooms: int) -> None:
    if rooms > MOST_ROOMS:
        raise Refusal(f"An adventure can have at most {MOST_ROOMS:,} rooms. Bring it in in parts.")
