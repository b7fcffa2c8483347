"""Mending how a module was split. Text is outside undo, so each of these is the other's undoing."""

from collections.abc import Sequence
from dataclasses import replace

from campaign.adventures.actions.writing import ROOMS_MOVED, WRITTEN, open_ways
from campaign.adventures.finding import contents, levels_of, positions_on, whereabouts
from campaign.adventures.models import Level, Occupants, Room, RoomNote, Taking, Way
from campaign.adventures.models.key import LONGEST_TEXT
from campaign.adventures.phrases import spots_of
from campaign.adventures.ways import Found, add_ways
from campaign.core.access import GM
from campaign.core.act import Act
from campaign.core.buttons import button
from campaign.core.codec import to_data
from campaign.core.registry import action
from rules.adventures.module import Part
from rules.adventures.seams import joined
from rules.refusal import Refusal

CHANGED_MEANWHILE = "Its text has changed since you opened this. Open it again."


@button(GM)
def join_room(act: Act, key: str) -> None:
    """To the one above it."""
    room = act.get(Room, key)
    keys = [each.key for each in contents(act, room.level.adventure)]
    if keys[0] == key:
        raise Refusal(f"Nothing is above {room}.")
    above = act.get(Room, keys[keys.index(key) - 1])
    if any(here.room == room for here in whereabouts(act).values()):
        raise Refusal(f"Someone is in {room}. Move them first.")
    if len(text := joined(above.text, room.number, room.title, room.text)) > LONGEST_TEXT:
        raise Refusal(f"Together they would have over {LONGEST_TEXT:,} characters.")
    with act.for_good():
        above.text = text
        above.exits = to_data([way for way in above.ways if way.to != key])
        add_ways(above, (way for way in room.ways if way.to != above.key))
        above.save()
        for way in room.ways if above.number else ():
            _lead_to(above, act.get(Room, way.to, even_removed=True), instead_of=room)
        for row in (*act.where(RoomNote, room=room), *_used_in(act, room)):
            row.room = above
            row.save()
        room.discard(act)
    act.log(WRITTEN, public=False, what=str(room), how=f"joined to {above}")


def _used_in(act: Act, room: Room) -> list[Occupants | Taking]:
    """These go where their words go, or the words would offer them again."""
    return [*act.where(Occupants, room=room), *act.where(Taking, room=room)]


def _lead_to(room: Room, neighbor: Room, *, instead_of: Room) -> None:
    if neighbor != room:
        add_ways(
            neighbor, (replace(w, to=room.key) for w in neighbor.ways if w.to == instead_of.key)
        )
        neighbor.save()


@action
def split_room(
    act: Act, key: str, text: str, at: int, new: str, part: Part, kept: Sequence[Way], found: Found
) -> None:
    """`part` is what its `text` holds from `at` on, and becomes the room whose key is `new`."""
    room = act.get(Room, key)
    if room.text != text:
        raise Refusal(CHANGED_MEANWHILE)
    later = (each for each, _ in positions_on(act, room.level) if each > room.position)
    second = Room(key=new, level=room.level, number=part.key, title=part.title, text=part.text)
    second.position = (room.position + next(later, room.position + 2)) / 2
    with act.for_good():
        room.text, room.exits = text[:at].strip(), to_data(list(kept))
        room.save()
        second.save()
        open_ways(act, found)
        if used := _used_in(act, room):
            ours, theirs = ({spot.mark for spot in spots_of(act, each)} for each in (room, second))
            for row in (each for each in used if each.mark in theirs - ours):
                row.room = second
                row.save()
    act.log(WRITTEN, public=False, what=str(second), how=f"split from {room}")


@action
def split_level(act: Act, key: str, name: str) -> None:
    """This room and those after it become a level."""
    room = act.get(Room, key)
    old = room.level
    later = (e.position for e in levels_of(act, old.adventure) if e.position > old.position)
    level = Level(adventure=old.adventure, name=name, outdoors=old.outdoors, table=old.table)
    level.position = (old.position + next(later, old.position + 2)) / 2
    rooms = act.where(Room, level=old, position__gte=room.position)
    with act.for_good():
        level.save()
        for each in rooms:
            each.level = level
            each.save()
    act.log(WRITTEN, public=False, what=str(level), how=f"split from {old}")
    ROOMS_MOVED.announce(act, rooms)


@button(GM)
def join_level(act: Act, key: str) -> None:
    """To the one above it."""
    level = act.get(Level, key)
    levels = levels_of(act, level.adventure)
    if levels[0] == level:
        raise Refusal(f"No level is above {level}.")
    above = levels[levels.index(level) - 1]
    last = max((at for at, _ in positions_on(act, above)), default=0)
    rooms = sorted(act.where(Room, level=level), key=lambda each: each.position)
    with act.for_good():
        for place, room in enumerate(rooms, 1):
            room.level, room.position = above, last + place
            room.save()
        level.discard(act)
    act.log(WRITTEN, public=False, what=str(level), how=f"joined to {above}")
    ROOMS_MOVED.announce(act, rooms)
