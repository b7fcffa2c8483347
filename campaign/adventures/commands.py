from collections.abc import Iterator

from campaign.adventures.finding import Heading, headings, room_of
from campaign.adventures.models import Adventure, Level
from campaign.core.commands import Command, Do, Go, Open, Show, commands
from campaign.core.folding import fold
from campaign.core.records import Records

MOST_ROOMS_OFFERED = 60


@commands
def adventures(records: Records, typed: str) -> Iterator[Command]:
    yield Go("Adventures", "adventures", icon="map")
    yield Open("Bring in an adventure", "bring_in", also=["import a module"], icon="upload")
    for each in records.where(Adventure):
        yield Go(each.title, "adventure", [each.key], icon="map", hint="Adventure")


@commands
def this_room(records: Records, typed: str) -> Iterator[Command]:
    if room := room_of(records):
        yield Open("Rooms", "choose_room", icon="map")
        yield Open("Edit this room", "edit_room", [room.key], icon="pencil")
        yield Open("Edit its exits", "edit_exits", [room.key], also=["exits"], icon="door-open")
        yield Open("Add a room note", "add_room_note", [room.key], icon="feather")


@commands
def rooms(records: Records, typed: str) -> Iterator[Command]:
    """While the party is in an adventure, only its rooms. A number means one on their level."""
    here, words = room_of(records), set(typed.split())
    lookup = {"level__adventure": here.level.adventure} if here else {}
    near = [
        each
        for each in headings(records, level__adventure__removed=False, **lookup)
        if fold(each.number) in words or typed[-3:] in fold(each.title)
    ]
    near.sort(key=lambda each: (fold(each.number) not in words, typed not in fold(each.title)))
    level = here.level.key if here else ""
    taken = {"", *(each.number for each in near if each.level == level)}
    # Every adventure has a Level 1.
    is_in_doubt = near and not here
    rows = records.values(Level, ("key", "adventure__title")) if is_in_doubt else ()
    titles = {key: f"{title}, " for key, title in rows}
    for each in near[:MOST_ROOMS_OFFERED]:
        by_number = each.level == level or each.number not in taken
        where = titles.get(each.level, "") + each.level_name
        yield from _for_a_room(each, where, by_number=by_number)


def _for_a_room(room: Heading, where: str, *, by_number: bool) -> Iterator[Command]:
    numbers = [room.number, f"room {room.number}"] if by_number and room.number else []
    names, keys = [*filter(None, [room.title]), *numbers], [room.key]
    yield Show(str(room), "room", keys, also=names, icon="book-open", hint=where)
    if room.number:
        also = [f"{verb} {name}" for verb in ("go", "go to", "enter") for name in names]
        yield Do(f"Go to {room}", "enter_room", keys, also=also, icon="footprints", hint=where)
