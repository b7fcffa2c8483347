"""Looking up rooms and what they remember, without loading the rest of the adventure."""

from typing import Any, NamedTuple

from django.db.models.functions import Left
from django.utils.text import Truncator

from campaign.adventures.models import Adventure, Exploration, Level, Passage, Room, Whereabouts
from campaign.core.models.selecting import ask, slots
from campaign.core.records import Records
from campaign.journal.parsing import plain

LONGEST_GIST = 140


class Heading(NamedTuple):
    """A room without its text."""

    key: str
    number: str
    title: str
    # Its level's key.
    level: str
    level_name: str = ""
    # The start of its text.
    opening: str = ""

    def __str__(self) -> str:
        return f"{self.number} {self.title}".strip() or "Notes"

    @property
    def gist(self) -> str:
        return gist_of(self.opening, self.title)


def gist_of(text: str, title: str) -> str:
    """Its first words."""
    return Truncator(plain(past_title(text, title)[: 2 * LONGEST_GIST])).chars(LONGEST_GIST)


def past_title(text: str, title: str) -> str:
    """A title that was taken from the first sentence is not said twice."""
    return text.removeprefix(f"{title}. ")


def heading_of(room: Room) -> Heading:
    return Heading(room.key, room.number, room.title, room.level.key, room.level.name)


def whereabouts(records: Records) -> dict[str, Whereabouts]:
    """By group, with the main party first. A group that is in no room is left out."""
    rows = sorted(records.all(Whereabouts), key=lambda each: each.apart)
    return {each.apart: each for each in rows if not each.room.is_removed}


def room_of(records: Records, apart: str = "") -> Room | None:
    here = whereabouts(records).get(apart)
    return here.room if here else None


def audience_of(records: Records, room: Room) -> list[Whereabouts]:
    """Those who are in it. If nobody is, the main party is looking in."""
    everyone = whereabouts(records).values()
    inside = [here for here in everyone if here.room == room]
    return inside or [here for here in everyone if not here.apart]


def shown_to(records: Records, *groups: Whereabouts) -> tuple[Passage, ...]:
    """The log has the last word, since undo may bring back a passage after it was withdrawn."""
    passages = [each for here in groups for each in here.passages]
    keys = [each.line for each in passages]
    sql = f"SELECT key, withdrawn FROM core_entry WHERE campaign_id = %s AND key IN {slots(keys)}"
    withdrawn = dict(ask(sql, records.campaign.pk, *keys) if keys else ())
    return tuple(each for each in passages if not withdrawn.get(each.line, True))


def levels_of(records: Records, adventure: Adventure) -> list[Level]:
    return sorted(records.where(Level, adventure=adventure), key=lambda each: each.position)


def contents(records: Records, adventure: Adventure) -> list[Heading]:
    """In the order of the key. Those with no number are notes."""
    return headings(records, level__adventure=adventure)


def headings(records: Records, **lookup: object) -> list[Heading]:
    records.watch(Level)
    order = "level__position", "position"
    opening = Left("text", 2 * LONGEST_GIST)
    columns: Any = *order, "key", "number", "title", "level__key", "level__name", opening
    rows = records.values(Room, columns, level__removed=False, removed=False, **lookup)
    return [Heading(*row[len(order) :]) for row in sorted(rows)]


def positions_on(records: Records, level: Level) -> list[tuple[float, str]]:
    """In order, each with its room's number."""
    return sorted(records.values(Room, ("position", "number"), level=level, removed=False))


def exploration_of(records: Records, room: Room) -> Exploration:
    """Unsaved, until there is something to remember."""
    return next(iter(records.where(Exploration, room=room)), None) or Exploration(room=room)


def entered_in(records: Records, adventure: Adventure) -> set[str]:
    """The keys of the rooms that anyone has been in."""
    lookup = {"room__level__adventure": adventure, "entered__isnull": False}
    return {key for (key,) in records.values(Exploration, ["room__key"], **lookup)}
