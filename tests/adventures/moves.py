from campaign.adventures.actions import memory, moving, writing
from campaign.adventures.models import Adventure, Occupants, Room
from rules.bands import Band
from rules.monsters import Monster
from tests.adventures.keyed import outline
from tests.properties.call import call

MOVES = {
    writing.add_adventure: lambda w: call(outline()),
    moving.enter_room: lambda w: call(w.row(Room), w.pick("", "", "Scouts")),
    moving.time_the_walks: lambda w: call(w.row(Adventure)),
    memory.fight_in_room: lambda w: call(w.row(Room), "rats", [Band(Monster("Rat", count=2))]),
    memory.meet_survivors: lambda w: call(w.row(Occupants)),
    memory.take_treasure: lambda w: call(w.row(Room), "purse", "", ["12 gp"], w.some),
    memory.mark_searched: lambda w: call(w.row(Room)),
}
