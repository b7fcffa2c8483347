from campaign.characters.models import Item
from campaign.journeys.actions import dungeon, light, road, splitting, tables
from campaign.journeys.models import RandomTable
from campaign.tabletop.models import Prompt
from rules.travel import Terrain
from tests.properties.call import call

MOVES = {
    tables.save_table: lambda w: call({"name": "Crypt", "text": "1d2 goblins\nA draft"}),
    tables.use_table: lambda w: call(w.row(RandomTable), on_the_road=w.maybe),
    tables.fight_encounter: lambda w: call(w.row(Prompt, kind="encounter")),
    dungeon.delve: lambda w: call(inside=w.pick(True, True, False)),
    dungeon.move_up: lambda w: call(w.who),
    dungeon.rest_a_turn: lambda w: call(),
    dungeon.try_in_secret: lambda w: call(w.some, w.pick("listen", "door", "open_locks")),
    light.light: lambda w: call(w.row(Item, base__in=("Torch", "Lantern"))),
    light.put_out: lambda w: call(w.row(Item, flame__gt="")),
    road.travel_a_day: lambda w: call(w.pick("road", "swamp"), camps_safely=w.maybe),
    road.take_the_road: lambda w: call(),
    road.come_to_town: lambda w: call(),
    road.change_terrains: lambda w: call({"road": Terrain(100, 3, 3)}),
    splitting.set_apart: lambda w: call(w.some, w.pick("Scouts", "Rearguard"), hidden=w.maybe),
    splitting.rejoin: lambda w: call("Scouts"),
}
