from campaign.adventures.actions import moving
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
    ("room", "GET", GM, "{room}"),
    *each("enter_room mark_searched", "POST", GM, "{room}"),
    ("meet_survivors", "POST", GM, "{room}"),
    ("phrase", "GET POST", GM, "{room}", "{phrase}"),
]


def plant(table):
    room = bring_in(table, SECRET_KEY)["SECRET hall"]
    table.do(moving.enter_room, room.key)
    phrase = spots_of(table.records, room)[0].mark
    return {
        "phrase": phrase,
        "adventure": room.level.adventure.key,
        "level": room.level.key,
        "room": room.key,
    }
