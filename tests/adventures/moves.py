from campaign.adventures.actions import memory, moving, phrases, showing, writing
from campaign.adventures.models import Adventure, Occupants, Room, Way
from rules.bands import Band
from rules.monsters import Monster
from tests.adventures import beyond_undo
from tests.properties.call import call

OUTSIDE_UNDO = set(beyond_undo.MOVES)

MOVES = {
    moving.enter_room: lambda w: call(w.row(Room), w.pick("", "", "Scouts")),
    moving.time_the_walks: lambda w: call(w.row(Adventure)),
    memory.fight_in_room: lambda w: call(w.row(Room), "rats", [Band(Monster("Rat", count=2))]),
    memory.meet_survivors: lambda w: call(w.row(Occupants)),
    memory.take_treasure: lambda w: call(w.row(Room), "purse", "", ["12 gp"], w.some),
    showing.read_aloud: lambda w: call(w.row(Room), w.pick("Water drips.", "It is dark.")),
    showing.show_title: lambda w: call(w.row(Room)),
    writing.set_exits: lambda w: call(w.row(Room), [Way(w.row(Room), feet=200)], {}),
    memory.mark_searched: lambda w: call(w.row(Room)),
    phrases.roll_chance: lambda w: call(2, 6, openly=w.pick(True, False)),
    phrases.do_brackets: lambda w: call("save vs poison; fail: take 1d4 damage", w.some),
}
