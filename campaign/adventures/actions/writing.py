"""Making and changing an adventure. What is made is never unmade: it goes to the Trash."""

from collections.abc import Mapping, Sequence
from typing import Any

from campaign.adventures.finding import levels_of, positions_on
from campaign.adventures.models import Adventure, Level, Room, RoomNote, Way
from campaign.adventures.outline import Outline, table_prefix
from campaign.adventures.ways import Found, add_ways
from campaign.core.act import Act
from campaign.core.actions.corrections import REMOVED, correct
from campaign.core.codec import to_data
from campaign.core.events import Event, on
from campaign.core.registry import action
from campaign.journeys.models import RandomTable
from rules.adventures.keys import comes_before

WRITTEN = "adventures.written"
# These rooms are now on another level.
ROOMS_MOVED = Event[[Sequence[Room]]]()


@action
def add_adventure(act: Act, outline: Outline) -> Adventure:
    adventure = outline.adventure
    with act.for_good():
        for row in (adventure, *outline.tables, *outline.levels, *outline.rooms):
            row.save()
    rooms = sum(bool(room.number) for room in outline.rooms)
    act.log(WRITTEN, public=False, what=adventure.title, rooms=rooms)
    return adventure


@action
def keep_adventure(act: Act, key: str) -> None:
    """The GM has looked over how it was split."""
    adventure = act.get(Adventure, key)
    adventure.is_draft = False
    adventure.save()
    act.log(WRITTEN, public=False, what=adventure.title, how="ready to run")


@on(REMOVED, Adventure)
def discard_a_drafts_tables(act: Act, adventure: Adventure) -> None:
    """A module may be read several times before one reading is kept."""
    levels = act.values(Level, ["table"], adventure=adventure) if adventure.is_draft else ()
    for table in act.all(RandomTable):
        if (table.key,) in levels and table.name.startswith(table_prefix(adventure)):
            table.discard(act)


@action
def add_level(act: Act, key: str, values: Mapping[str, Any]) -> Level:
    adventure = act.get(Adventure, key)
    last = max((each.position for each in levels_of(act, adventure)), default=0)
    with act.for_good():
        (level := Level(adventure=adventure, position=last + 1, **values)).save()
    act.log(WRITTEN, public=False, what=str(level))
    return level


@action
def add_room(act: Act, key: str, level: str, values: Mapping[str, Any], found: Found) -> Room:
    """It comes with its key, since the ways `found` to and from it name it."""
    room = Room(key=key, **values)
    _shelve(act, room, act.get(Level, level))
    with act.for_good():
        room.save()
        open_ways(act, found)
    act.log(WRITTEN, public=False, what=str(room))
    return room


@action
def edit_room(act: Act, key: str, level: str, values: Mapping[str, Any], found: Found) -> None:
    room = act.get(Room, key)
    correct(act, Room, key, values)
    with act.for_good():
        open_ways(act, found if act.entries else {})
        if moves := level != room.level.key:
            _shelve(act, room, act.get(Level, level))
            room.save()
            act.log(WRITTEN, public=False, what=str(room), how=f"moved to {room.level}")
    if moves:
        ROOMS_MOVED.announce(act, [room])


def _shelve(act: Act, room: Room, level: Level) -> None:
    """Before the first room with a later number, or else last."""
    others = positions_on(act, level)
    later = (at for at, number in others if comes_before(room.number, number))
    after = next(later, others[-1][0] + 2 if others else 1)
    before = max((at for at, _ in others if at < after), default=after - 2)
    room.level, room.position = level, (before + after) / 2


def open_ways(act: Act, found: Found) -> None:
    for key, ways in found.items():
        add_ways(room := act.get(Room, key, even_removed=True), ways)
        room.save()


@action
def set_exits(act: Act, key: str, ways: Sequence[Way], back: Found) -> None:
    room = act.get(Room, key)
    room.exits = to_data(list(ways))
    room.save()
    open_ways(act, back)
    act.log("adventures.exits", room, public=False, room=str(room), count=len(ways))


@action
def note_on_room(act: Act, key: str, text: str) -> None:
    room, game = act.get(Room, key), act.game
    session = game.session_number if game.session_key else None
    with act.for_good():
        RoomNote(room=room, text=text, moment=act.now, session=session).save()
    act.log(WRITTEN, public=False, what=str(room), how="given a note")
