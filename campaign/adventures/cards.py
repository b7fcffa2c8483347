"""A room as the GM sees it: on the screen, read ahead, or on its adventure's page."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from django.utils.safestring import SafeString
from django.utils.text import Truncator

from campaign.adventures.finding import Heading, entered_in, exploration_of, gist_of, headings
from campaign.adventures.models import Occupants, Passage, Room, RoomNote, Taking, Way, Whereabouts
from campaign.adventures.quotes import Block, blocks_of
from campaign.core.records import Records
from rules.adventures.keys import adjoin
from rules.adventures.references import only_mentioned

ARROWS = {
    "north": "arrow-up",
    "east": "arrow-right",
    "south": "arrow-down",
    "west": "arrow-left",
    "up": "chevrons-up",
    "down": "arrow-down-to-line",
}


@dataclass(frozen=True)
class Exit:
    way: Way
    to: Heading
    is_entered: bool
    # Named if it is another.
    level: str

    @property
    def name(self) -> str:
        opening = re.sub("[,.:;]…", "…", Truncator(self.to.gist).words(3))
        return f"{self.to.number} {self.to.title or opening}".strip()

    @property
    def icon(self) -> str:
        return "eye-off" if self.way.is_secret else ARROWS.get(self.way.side, "")


@dataclass(frozen=True)
class Foes:
    key: str
    name: str
    slain: int
    gone: int
    survivors: tuple[int, ...]
    are_fighting: bool


@dataclass(frozen=True)
class Note:
    key: str
    text: str
    moment: int
    session: int | None


@dataclass(frozen=True)
class Card:
    key: str
    number: str
    title: str
    level: str
    # Each with the key of its line in the log, if it is on the players' screens.
    blocks: tuple[tuple[Block, str], ...]
    gist: str
    exits: tuple[Exit, ...]
    entered: int | None
    searched: bool
    named: bool
    foes: tuple[Foes, ...]
    takings: tuple[tuple[str, str], ...]
    notes: tuple[Note, ...]


def card_of(records: Records, room: Room, text: SafeString, shown: Iterable[Passage]) -> Card:
    memory, lines = exploration_of(records, room), {each.text: each.line for each in shown}
    return Card(
        key=room.key,
        number=room.number,
        title=room.title,
        level=room.level.key,
        blocks=tuple((block, lines.get(block.aloud, "")) for block in blocks_of(text)),
        gist=gist_of(room.text, room.title),
        exits=exits_of(records, room),
        entered=memory.entered,
        searched=memory.searched,
        named=memory.named,
        foes=tuple(map(_foes, records.where(Occupants, room=room))),
        takings=tuple((each.key, each.what) for each in records.where(Taking, room=room)),
        notes=tuple(
            Note(each.key, each.text, each.moment, each.session)
            for each in records.where(RoomNote, room=room)
        ),
    )


def exits_of(records: Records, room: Room) -> tuple[Exit, ...]:
    return _exits(records, room, room.ways)


def onward_from(records: Records, here: Whereabouts) -> tuple[Exit, ...]:
    """The way back is always one. A key that names no ways is followed in its own order."""
    room = here.room
    ways = {way.to: way for way in room.ways}
    if not room.level.drawing:
        ways |= {key: Way(key) for key in _unsaid(records, here) if key not in ways}
    back = [] if here.came_from in ("", *ways) else [Way(here.came_from)]
    return _exits(records, room, [*back, *ways.values()])


def _unsaid(records: Records, here: Whereabouts) -> list[str]:
    """Room 2 adjoins 2a and 2b. And "there is fish in #2" names no way, so the next is one."""
    room = here.room
    places = headings(records, level=room.level, number__gt="")
    keys = [each.key for each in places]
    near = [each.key for each in places if adjoin(room.number, each.number)]
    mentioned = only_mentioned(room.text)
    no_ways = {here.came_from, *near, *(each.key for each in places if each.number in mentioned)}
    if room.key not in keys or any(way.to not in no_ways for way in room.ways):
        return near
    later = [each for each in places[keys.index(room.key) + 1 :] if each.key not in near]
    return [*near, *(each.key for each in later[:1])]


def _exits(records: Records, room: Room, ways: Sequence[Way]) -> tuple[Exit, ...]:
    """One to a room in the Trash comes back with it."""
    lookup = {"key__in": [way.to for way in ways], "level__adventure": room.level.adventure}
    beyond = {each.key: each for each in headings(records, **lookup) if each.number}
    entered = entered_in(records, room.level.adventure)
    return tuple(
        Exit(way, to, to.key in entered, to.level_name if to.level != room.level.key else "")
        for way in ways
        if (to := beyond.get(way.to))
    )


def _foes(occupants: Occupants) -> Foes:
    return Foes(
        key=occupants.key,
        name=occupants.band.monster.name,
        slain=occupants.slain,
        gone=occupants.gone,
        survivors=tuple(hp for hp, _ in occupants.survivors),
        are_fighting=bool(occupants.group),
    )
