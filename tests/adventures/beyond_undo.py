"""What is written is never unmade."""

from campaign.adventures.actions import arranging, writing
from campaign.adventures.models import Adventure, Level, Room, Way
from campaign.core.keys import new_key
from rules.adventures.seams import begun
from tests.adventures.keyed import outline
from tests.properties.call import call


def add_room(w):
    key = new_key(w.chance)
    return call(key, w.row(Level), {"number": "2a"}, {key: [Way(w.row(Room))]})


def split_room(w):
    room = w.pick(*w.table.all(Room))
    return call(room.key, room.text, 9, new_key(w.chance), begun(room.text[9:]), [], {})


MOVES = {
    writing.add_adventure: lambda w: call(outline()),
    writing.keep_adventure: lambda w: call(w.row(Adventure)),
    writing.add_level: lambda w: call(w.row(Adventure), {"name": "Deeper"}),
    writing.add_room: add_room,
    writing.edit_room: lambda w: call(w.row(Room), w.row(Level), {"text": "Rubble."}, {}),
    writing.note_on_room: lambda w: call(w.row(Room), "They were here."),
    arranging.join_room: lambda w: call(w.row(Room)),
    arranging.split_room: split_room,
    arranging.join_level: lambda w: call(w.row(Level)),
    arranging.split_level: lambda w: call(w.row(Room), "Deeper"),
}
