"""A level's map as it stands: its picture or plan, its rooms' places, and what is revealed."""

from collections.abc import Iterator, Set
from dataclasses import dataclass
from functools import cached_property
from math import floor
from typing import Any

from campaign.adventures.models import Level, Room
from campaign.characters.split_party import Sight, groups_not_back, is_hidden
from campaign.core.records import Records
from campaign.maps.models import Map, Reveal, RoomPin, point_from, shape_from
from rules.adventures.plans import Cell, Chamber, Plan
from rules.maps.exploring import floor_of, middle_of
from rules.maps.shapes import Point, Shape, Stroke


@dataclass(frozen=True)
class Place:
    """A room's, in the map's proportions."""

    point: Point
    outline: Shape | None = None


def map_of(records: Records, level: Level) -> Map:
    """Unsaved, until it has a picture."""
    return next(iter(records.where(Map, level=level)), None) or Map(level=level)


def pin_of(records: Records, room: Room) -> RoomPin | None:
    return next(iter(records.where(RoomPin, room=room)), None)


def groups_unseen(records: Records, sight: Sight) -> frozenset[str]:
    """Those whose whereabouts and findings are kept from someone with this sight."""
    return frozenset(name for name in groups_not_back(records) if is_hidden(records, name)) - sight


class Ground:
    def __init__(self, records: Records, level: Level, unseen: Set[str] = frozenset()) -> None:
        self.records, self.level, self.unseen = records, level, unseen
        self.map = map_of(records, level)

    @property
    def plan(self) -> Plan | None:
        return None if self.map.picture else self.level.plan

    @property
    def size(self) -> tuple[int, int] | None:
        """In the GM's pixels, or in squares. None if there is no map."""
        shown = self.map.gms_copy or self.plan
        return (shown.width, shown.height) if shown else None

    @cached_property
    def pins(self) -> dict[str, Place]:
        """By the room's key."""
        self.records.watch(Room)
        rows = self.records.values(
            RoomPin, ("room__key", "point", "outline"), room__level=self.level
        )
        return {key: Place(point_from(point), shape_from(shape)) for key, point, shape in rows}

    def chamber(self, key: str, number: str) -> Chamber | None:
        """A room is the chamber that it is pinned in, or else the one with its number."""
        if not (plan := self.plan):
            return None
        if pin := self.pins.get(key):
            cell = floor(pin.point[0] * plan.width), floor(pin.point[1] * plan.height)
            number = plan.room_at.get(cell, "")
        return next((each for each in plan.chambers if each.key == number and each.cells), None)

    def point(self, key: str, number: str) -> Point | None:
        """Where a room is, in the map's proportions."""
        if pin := self.pins.get(key):
            return pin.point
        if (plan := self.plan) and (chamber := self.chamber(key, number)):
            x, y = middle_of(chamber)
            return x / plan.width, y / plan.height
        return None

    def strokes(self) -> tuple[Stroke, ...]:
        """A picture's fog. Of two that are the same, only the later matters."""
        latest: dict[Stroke, None] = {}
        for hides, data, room in self._reveals("shape", "room__key"):
            pin = self.pins.get(room)
            if shape := shape_from(data) or (pin and pin.outline):
                latest.pop(stroke := Stroke(shape, hides), None)
                latest[stroke] = None
        return tuple(latest)

    def known(self, plan: Plan) -> set[Cell]:
        known: set[Cell] = set()
        for hides, cells in self._reveals("cells"):
            (known.difference_update if hides else known.update)(map(tuple, cells))
        return known & floor_of(plan)

    def _reveals(self, *columns: str) -> Iterator[list[Any]]:
        rows = self.records.values(Reveal, ("pk", "apart", "hides", *columns), level=self.level)
        return (rest for _, apart, *rest in sorted(rows) if apart not in self.unseen)


def levels_explored(records: Records, unseen: Set[str]) -> list[Level]:
    """In the order in which they were first seen, which is not the key's."""
    rows = sorted(records.values(Reveal, ("pk", "level__key", "apart"), hides=False))
    keys = dict.fromkeys(key for _, key, apart in rows if apart not in unseen)
    levels = (records.get(Level, key, even_removed=True) for key in keys)
    return [level for level in levels if not level.is_removed]
