from campaign.adventures.models import Level, Room
from campaign.maps.actions import preparing, revealing
from campaign.maps.models import Map, Picture, RoomPin
from rules.maps.exploring import secret_doors
from rules.maps.shapes import Patch, Shape
from tests.maps.mapped import FLOOR, YARD
from tests.properties.call import call


def shape(w):
    return w.pick(YARD, FLOOR, Shape(((0.2, 0.5), (0.8, 0.5)), 0.1))


def pictured(w):
    return w.pick(*(each for each in w.table.all(Map) if each.picture))


def mapped(w):
    levels = [each for each in w.table.all(Level) if each.plan]
    return w.pick(*levels, *(each.level for each in w.table.all(Map))).key


def secret_door(w):
    level = w.pick(*(each for each in w.table.all(Level) if each.plan))
    return call(level.key, w.pick(*sorted(secret_doors(level.plan))), hides=w.maybe)


def patch(w):
    map_ = pictured(w)
    return call(map_.level.key, w.pick(*map_.paint).name)


def pinned(w):
    return w.pick(*w.table.all(RoomPin)).room.key


MOVES = {
    preparing.set_map_picture: lambda w: call(
        w.row(Level), Picture(w.pick("one", "two"), 600, 400), clean=w.pick(False, False, True)
    ),
    preparing.remove_map_picture: lambda w: call(pictured(w).level.key),
    preparing.remove_clean_copy: lambda w: call(pictured(w).level.key),
    preparing.paint_patch: lambda w: call(pictured(w).level.key, Patch(shape(w), "#ffffff")),
    preparing.remove_patch: patch,
    preparing.pin_room: lambda w: call(w.row(Room), w.pick((0.2, 0.7), (0.8, 0.7))),
    preparing.outline_room: lambda w: call(w.row(Room), w.pick(YARD, FLOOR)),
    preparing.unpin_room: lambda w: call(pinned(w)),
    revealing.reveal_ground: lambda w: call(mapped(w), shape(w), hides=w.maybe),
    revealing.find_secret_door: secret_door,
    revealing.reveal_room: lambda w: call(w.row(Room)),
    revealing.set_mapping: lambda w: call(by_hand=w.pick(False, False, True), on_entering=w.maybe),
}
