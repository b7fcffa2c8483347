from campaign.adventures.actions import moving, writing
from campaign.adventures.models import RoomNote
from campaign.adventures.phrases import spots_of
from tests.access.roles import GM, each
from tests.adventures.keyed import bring_in

SECRET_KEY = """# SECRET barrow

## SECRET level

### 1. SECRET hall

> SECRET words to read.

SECRET things, and 120 gp. A door leads to room 2.

### 2. SECRET vault

SECRET again.
"""

ROUTES = [
    ("adventures", "GET", GM),
    ("adventure", "GET", GM, "{adventure}"),
    ("time_the_walks", "POST", GM, "{adventure}"),
    *each("bring_in edit_adventure", "GET POST", GM),
    ("choose_room", "GET", GM),
    *each("arrange_adventure choose_room", "GET", GM, "{adventure}"),
    *each("edit_adventure add_level", "GET POST", GM, "{adventure}"),
    *each("keep_adventure remove_adventure", "POST", GM, "{adventure}"),
    *each("edit_level add_room", "GET POST", GM, "{level}"),
    ("join_level", "POST", GM, "{level}"),
    *each("edit_room edit_exits add_room_note split_room split_level", "GET POST", GM, "{room}"),
    *each("remove_room join_room read_aloud show_title", "POST", GM, "{room}"),
    ("edit_room_note", "GET POST", GM, "{room_note}"),
    ("room", "GET", GM, "{room}"),
    *each("enter_room mark_searched", "POST", GM, "{room}"),
    ("meet_survivors", "POST", GM, "{room}"),
    ("phrase", "GET POST", GM, "{room}", "{phrase}"),
]


def plant(table):
    room = bring_in(table, SECRET_KEY)["SECRET hall"]
    table.do(moving.enter_room, room.key)
    table.do(writing.note_on_room, room.key, "SECRET note")
    rows = {"adventure": room.level.adventure, "level": room.level, "room": room}
    keys = {name: row.key for name, row in (rows | {"room_note": table.one(RoomNote)}).items()}
    return keys | {"phrase": spots_of(table.records, room)[0].mark}
