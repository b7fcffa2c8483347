"""Giving a level its picture, and marking it up."""

from collections.abc import Sequence

from campaign.adventures.actions.writing import ROOMS_MOVED
from campaign.adventures.models import Level, Room
from campaign.core.access import GM
from campaign.core.act import Act
from campaign.core.buttons import button
from campaign.core.codec import to_data
from campaign.core.events import on
from campaign.core.records import Gone
from campaign.core.registry import action
from campaign.maps.ground import map_of, pin_of
from campaign.maps.models import Map, Picture, RoomPin
from rules.maps.shapes import Patch, Point, Shape
from rules.refusal import Refusal

# A byte numbers their colors as a picture is cut.
MOST_PATCHES = 250


@action
def set_map_picture(act: Act, key: str, picture: Picture, *, clean: bool = False) -> None:
    """Pins, outlines, patches and fog are in its proportions, so they stay."""
    map_ = map_of(act, act.get(Level, key))
    if not clean:
        map_.picture = to_data(picture)
    elif not map_.gms_copy:
        raise Refusal("Add your own map first.")
    elif not picture.is_shaped_like(map_.gms_copy):
        raise Refusal(
            f"That picture is {picture.width:,} × {picture.height:,} and your map is "
            f"{map_.gms_copy.width:,} × {map_.gms_copy.height:,}, so the wrong ground would be "
            "revealed. Crop them alike."
        )
    else:
        map_.clean = to_data(picture)
    _save(act, map_, "has a clean copy" if clean else "has a new picture")


@button(GM)
def remove_map_picture(act: Act, key: str) -> None:
    map_ = _pictured(act, key)
    map_.picture = map_.clean = None
    _save(act, map_, "has no picture")


@button(GM)
def remove_clean_copy(act: Act, key: str) -> None:
    map_ = _pictured(act, key)
    map_.clean = None
    _save(act, map_, "has no clean copy")


@action
def paint_patch(act: Act, key: str, patch: Patch) -> None:
    map_ = _pictured(act, key)
    if len(map_.patches) >= MOST_PATCHES:
        raise Refusal(f"A map can have at most {MOST_PATCHES} patches.")
    map_.patches = to_data([*map_.paint, patch])
    _save(act, map_, "is patched")


@button(GM)
def remove_patch(act: Act, key: str, name: str) -> None:
    map_ = _pictured(act, key)
    if name not in (each.name for each in map_.paint):
        raise Gone("patch")
    map_.patches = to_data([each for each in map_.paint if each.name != name])
    _save(act, map_, "loses a patch")


@action
def pin_room(act: Act, key: str, point: Point) -> None:
    room = act.get(Room, key)
    pin = pin_of(act, room) or RoomPin(room=room)
    pin.point = list(point)
    pin.save()
    act.log("maps.marked", public=False, what=str(room), how="is pinned")


@action
def outline_room(act: Act, key: str, outline: Shape) -> None:
    room = act.get(Room, key)
    pin = pin_of(act, room) or RoomPin(room=room, point=list(outline.middle))
    pin.outline = to_data(outline)
    pin.save()
    act.log("maps.marked", public=False, what=str(room), how="is outlined")


@button(GM)
def unpin_room(act: Act, key: str) -> None:
    if pin := pin_of(act, room := act.get(Room, key)):
        pin.delete()
        act.log("maps.marked", room, public=False, what=str(room), how="is taken off the map")


@on(ROOMS_MOVED)
def unpin_moved_rooms(act: Act, rooms: Sequence[Room]) -> None:
    """On another level's map, their outlines would reveal the wrong ground."""
    for pin in act.where(RoomPin, room__in=rooms):
        unpin_room(act, pin.room.key)


def _pictured(act: Act, key: str) -> Map:
    map_ = map_of(act, act.get(Level, key))
    if not map_.picture:
        raise Refusal(f"{map_.level} has no picture.")
    return map_


def _save(act: Act, map_: Map, how: str) -> None:
    map_.save()
    act.log("maps.marked", public=False, what=str(map_), how=how)
