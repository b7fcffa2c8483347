"""Ground marked on a map, in the map's own proportions, so that it fits a picture of any size."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from math import ceil, dist, floor, inf, sqrt
from zlib import crc32

from rules.adventures.plans import Cell

# Across and down. On a stored shape, both run from 0 to 1.
Point = tuple[float, float]
MOST_POINTS = 500


@dataclass(frozen=True)
class Shape:
    """A polygon, or with a radius the stroke of a round brush."""

    points: tuple[Point, ...]
    # As a share of the map's width.
    radius: float = 0.0

    @property
    def is_sound(self) -> bool:
        return (
            (1 if self.radius else 3) <= len(self.points) <= MOST_POINTS
            and 0 <= self.radius <= 1
            and all(map(is_on_the_map, self.points))
        )

    @property
    def middle(self) -> Point:
        box = Box.around(self.points)
        return box.left + box.width / 2, box.top + box.height / 2

    def on(self, width: float, height: float) -> "Shape":
        """In the pixels or squares of a map of this size."""
        return Shape(tuple((x * width, y * height) for x, y in self.points), self.radius * width)


@dataclass(frozen=True)
class Stroke:
    """One change to the fog. A later one goes over an earlier."""

    shape: Shape
    hides: bool = False


@dataclass(frozen=True)
class Patch:
    """Paint over something printed, which stays when the ground under it is revealed."""

    shape: Shape
    # As in "#ffffff".
    color: str

    @property
    def is_sound(self) -> bool:
        return bool(re.fullmatch("#[0-9a-f]{6}", self.color))

    @property
    def name(self) -> str:
        """It stays the same when others come and go, as its place in a list would not."""
        return f"{crc32(repr(self).encode()):08x}"


@dataclass(frozen=True)
class Box:
    left: float
    top: float
    width: float
    height: float

    def __str__(self) -> str:
        """As an SVG's viewBox."""
        return f"{self.left:g} {self.top:g} {self.width:g} {self.height:g}"

    @classmethod
    def around(cls, points: Iterable[Point], margin: float = 0) -> "Box":
        across, down = zip(*points, strict=True)
        left, top = min(across) - margin, min(down) - margin
        return cls(left, top, max(across) + margin - left, max(down) + margin - top)

    def overlap(self, other: "Box") -> "Box | None":
        left, top = max(self.left, other.left), max(self.top, other.top)
        width = min(self.left + self.width, other.left + other.width) - left
        height = min(self.top + self.height, other.top + other.height) - top
        return Box(left, top, width, height) if width > 0 and height > 0 else None


def is_on_the_map(point: Point) -> bool:
    return all(0 <= each <= 1 for each in point)


def cells_under(shape: Shape) -> set[Cell]:
    """Of a shape measured in squares: those whose middles it covers, or that a brush ran over."""
    return set(_brushed(shape) if shape.radius else _inside(shape.points))


def _brushed(shape: Shape) -> Iterator[Cell]:
    """Each dab is a run of squares in each row, so that a wide brush costs little more."""
    reach = floor(shape.radius)
    tip = [(down, floor(sqrt(shape.radius**2 - down**2))) for down in range(-reach, reach + 1)]
    dabs = set(_along(shape.points, max(shape.radius, 1) / 3))
    runs = {(y + down, x - half, x + half + 1) for x, y in dabs for down, half in tip}
    done = -inf, -inf
    for row, start, end in sorted(runs):
        if (row, end) > done:
            first = max(start, int(done[1])) if row == done[0] else start
            yield from ((column, row) for column in range(first, end))
            done = row, end


def _along(points: tuple[Point, ...], spacing: float) -> Iterator[Cell]:
    for (x, y), (to_x, to_y) in pairwise((points[0], *points)):
        steps = ceil(dist((x, y), (to_x, to_y)) / spacing) or 1
        for share in (step / steps for step in range(1, steps + 1)):
            yield floor(x + (to_x - x) * share), floor(y + (to_y - y) * share)


def _inside(corners: tuple[Point, ...]) -> Iterator[Cell]:
    box = Box.around(corners)
    for row in range(floor(box.top), ceil(box.top + box.height)):
        middle = row + 0.5
        crossings = sorted(
            x + (to_x - x) * (middle - y) / (to_y - y)
            for (x, y), (to_x, to_y) in pairwise((*corners, corners[0]))
            if (y <= middle) != (to_y <= middle)
        )
        for start, end in zip(crossings[::2], crossings[1::2], strict=True):
            yield from ((column, row) for column in range(ceil(start - 0.5), ceil(end - 0.5)))
