"""A room as the GM sees it: on the screen, read ahead, or on its adventure's page."""

from dataclasses import dataclass

from django.utils.safestring import SafeString

from campaign.adventures.finding import entered_in, exploration_of, headings
from campaign.adventures.models import Occupants, Room, RoomNote, Taking, Way
from campaign.core.records import Records


@dataclass(frozen=True)
class Exit:
    way: Way
    name: str
    is_entered: bool
    # Named if it is another.
    level: str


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
    text: SafeString
    exits: tuple[Exit, ...]
    entered: int | None
    searched: bool
    named: bool
    foes: tuple[Foes, ...]
    takings: tuple[tuple[str, str], ...]
    notes: tuple[Note, ...]


def card_of(records: Records, room: Room, text: SafeString) -> Card:
    memory = exploration_of(records, room)
    return Card(
        key=room.key,
        number=room.number,
        title=room.title,
        text=text,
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
    """One to a room in the Trash comes back with it."""
    beyond = {each.key: each for each in headings(records, key__in=[w.to for w in room.ways])}
    entered = entered_in(records, room.level.adventure)
    return tuple(
        Exit(way, str(to), to.key in entered, to.level_name if to.level != room.level.key else "")
        for way in room.ways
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
