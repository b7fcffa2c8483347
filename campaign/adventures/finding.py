"""Looking up rooms and what they remember, without loading the rest of the adventure."""

from typing import NamedTuple

from campaign.adventures.models import Adventure, Exploration, Level, Room, Whereabouts
from campaign.core.records import Records


class Heading(NamedTuple):
    """A room without its text."""

    key: str
    number: str
    title: str
    # Its level's key.
    level: str
    level_name: str = ""

    def __str__(self) -> str:
        return f"{self.number} {self.title}".strip() or "Notes"


def whereabouts(records: Records) -> dict[str, Whereabouts]:
    """By group, with the main party first. A group that is in no room is left out."""
    rows = sorted(records.all(Whereabouts), key=lambda each: each.apart)
    return {each.apart: each for each in rows if not each.room.is_removed}


def room_of(records: Records, apart: str = "") -> Room | None:
    here = whereabouts(records).get(apart)
    return here.room if here else None


def levels_of(records: Records, adventure: Adventure) -> list[Level]:
    return sorted(records.where(Level, adventure=adventure), key=lambda each: each.position)


def contents(records: Records, adventure: Adventure) -> list[Heading]:
    """In the order of the key. Those with no number are notes."""
    return headings(records, level__adventure=adventure)


def headings(records: Records, **lookup: object) -> list[Heading]:
    records.watch(Level)
    order = "level__position", "position"
    columns = *order, "key", "number", "title", "level__key", "level__name"
    rows = records.values(Room, columns, level__removed=False, removed=False, **lookup)
    return [Heading(*row[len(order) :]) for row in sorted(rows)]


def exploration_of(records: Records, room: Room) -> Exploration:
    """Unsaved, until there is something to remember."""
    return next(iter(records.where(Exploration, room=room)), None) or Exploration(room=room)


def entered_in(records: Records, adventure: Adventure) -> set[str]:
    """The keys of the rooms that anyone has been in."""
    lookup = {"room__level__adventure": adventure, "entered__isnull": False}
    return {key for (key,) in records.values(Exploration, ["room__key"], **lookup)}
