from collections.abc import Iterator

from campaign.adventures.finding import headings, room_of
from campaign.adventures.models import Adventure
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
    """A number alone means one in the party's adventure, and on their own level first."""
    here, words = room_of(records), set(typed.split())
    lookup = {"level__adventure": here.level.adventure} if here else {}
    near = [
        each
        for each in headings(records, level__adventure__removed=False, **lookup)
        if fold(each.number) in words or (typed[-3:] in fold(each.title) and each.title)
    ]
    near.sort(key=lambda each: (fold(each.number) not in words, typed not in fold(each.title)))
    own = {each.number for each in near if here and each.level == here.level.key}
    for each in near[:MOST_ROOMS_OFFERED]:
        is_meant = each.number and (
            each.number not in own or (here and each.level == here.level.key)
        )
        names = [each.title, *([each.number, f"room {each.number}"] if is_meant else [])]
        hint = each.level_name
        yield Show(str(each), "room", [each.key], also=names, icon="door-open", hint=hint)
        if each.number:
            also = [f"{verb} {name}" for verb in ("go", "go to", "enter") for name in names if name]
            yield Do(
                f"Go to {each}", "enter_room", [each.key], also=also, icon="footprints", hint=hint
            )
