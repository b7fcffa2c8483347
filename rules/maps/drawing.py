"""A plan as SVG paths, measured in squares.

A drawing depends only on the known squares and on which of their sides are plainly open. It is
measured from their own corner, and written in their order, so it tells nothing of the rest.
"""

from collections.abc import Iterable, Iterator, Set
from dataclasses import dataclass
from math import dist, hypot

from rules.adventures.plans import Cell, Door, Plan
from rules.maps.exploring import floor_of, middle_of, secret_doors
from rules.maps.shapes import Point

# From the middle of a square, for a way that runs east and west.
SYMBOLS = {
    "door": (((-0.17, -0.4), (0.17, -0.4), (0.17, 0.4), (-0.17, 0.4), (-0.17, -0.4)),),
    "portcullis": tuple(((0, y - 0.04), (0, y + 0.04)) for y in (-0.27, 0, 0.27)),
    "stairs": tuple(((x, -0.5), (x, 0.5)) for x in (-0.33, 0, 0.33)),
    "stairs up": tuple(((x, x / 2 - 0.27), (x, 0.27 - x / 2)) for x in (-0.3, 0, 0.3)),
    "stairs down": tuple(((x, -x / 2 - 0.27), (x, 0.27 + x / 2)) for x in (-0.3, 0, 0.3)),
    "secret": (((0.2, -0.28), (-0.18, -0.28), (-0.18, 0), (0.18, 0), (0.18, 0.28), (-0.2, 0.28)),),
}
COLUMN = 0.2


@dataclass(frozen=True)
class Drawing:
    """Its paths, from the lowest up."""

    rotundas: str
    floor: str
    water: str
    grid: str
    walls: str
    symbols: str
    columns: str


def corner_of(cells: Iterable[Cell]) -> Cell:
    across, down = zip(*cells, strict=True)
    return min(across), min(down)


def draw(plan: Plan, known: Set[Cell], origin: Cell = (0, 0)) -> Drawing:
    pen = _Pen(origin)
    circles, rounded = _rotundas(plan, known)
    open_ground = floor_of(plan) - (secret_doors(plan) - known)
    walls, grid = set[tuple[Cell, Cell]](), set[tuple[Cell, Cell]]()
    for cell in known:
        for neighbor, side in _sides(cell):
            if cell in rounded:
                middle, radius = rounded[cell]
                if all(dist(end, middle) <= radius for end in side):
                    grid.add(side)
            elif neighbor not in open_ground:
                walls.add(side)
            elif neighbor in known:
                grid.add(side)
    marks = sorted((mark.cell, mark.kind) for mark in plan.marks if mark.cell in known)
    fixtures = [door for door in plan.doors if door.cell in known]
    fixtures += [Door(cell, kind, leads_east_and_west=True) for cell, kind in marks]
    return Drawing(
        rotundas="".join(pen.circle(*each) for each in sorted(circles)),
        floor=pen.squares(known - rounded.keys()),
        water=pen.squares({cell for cell, kind in marks if kind == "water"}),
        grid=pen.sides(grid),
        walls=pen.sides(walls),
        symbols="".join(map(pen.symbol, sorted(fixtures, key=lambda each: each.cell))),
        columns="".join(
            pen.circle((x + 0.5, y + 0.5), COLUMN) for (x, y), kind in marks if kind == "column"
        ),
    )


Circle = tuple[Point, float]


def _rotundas(plan: Plan, known: Set[Cell]) -> tuple[list[Circle], dict[Cell, Circle]]:
    """A round room that is given as a whole square, once all of it is known."""
    rounded: dict[Cell, Circle] = {}
    for chamber in plan.chambers:
        if chamber.is_round and chamber.cells and known >= set(chamber.cells):
            middle = middle_of(chamber)
            half = middle[0] - corner_of(chamber.cells)[0]
            if len(chamber.cells) == (2 * half) ** 2:
                # It meets the corners of a door in the middle of a side.
                rounded |= dict.fromkeys(chamber.cells, (middle, hypot(half, 0.5)))
    return list(set(rounded.values())), rounded


def _sides(cell: Cell) -> Iterator[tuple[Cell, tuple[Cell, Cell]]]:
    """Each neighbor, and the ends of the line between."""
    x, y = cell
    yield (x, y - 1), ((x, y), (x + 1, y))
    yield (x, y + 1), ((x, y + 1), (x + 1, y + 1))
    yield (x - 1, y), ((x, y), (x, y + 1))
    yield (x + 1, y), ((x + 1, y), (x + 1, y + 1))


def _runs(starts: Set[Cell], step: Cell) -> Iterator[tuple[Cell, int]]:
    """Where each unbroken row or column starts, and its length."""
    for x, y in sorted(starts):
        if (x - step[0], y - step[1]) not in starts:
            length = 1
            while (x + step[0] * length, y + step[1] * length) in starts:
                length += 1
            yield (x, y), length


@dataclass(frozen=True)
class _Pen:
    origin: Cell

    def at(self, point: Point, offset: Point = (0, 0)) -> str:
        x, y = (round(point[i] - self.origin[i] + offset[i], 2) for i in (0, 1))
        return f"{x:g} {y:g}"

    def squares(self, cells: Set[Cell]) -> str:
        return "".join(f"M{self.at(at)}h{n}v1h-{n}z" for at, n in _runs(cells, (1, 0)))

    def sides(self, sides: Set[tuple[Cell, Cell]]) -> str:
        level = {start for start, end in sides if start[1] == end[1]}
        upright = {start for start, end in sides if start[0] == end[0]}
        return "".join(
            f"M{self.at(at)}{way}{n}"
            for way, starts, step in (("h", level, (1, 0)), ("v", upright, (0, 1)))
            for at, n in _runs(starts, step)
        )

    def circle(self, middle: Point, radius: float) -> str:
        r = round(radius, 2)
        halves = (f"a{r:g} {r:g} 0 1 0 {across:g} 0" for across in (2 * r, -2 * r))
        return f"M{self.at(middle, (-r, 0))}{''.join(halves)}"

    def symbol(self, door: Door) -> str:
        middle = door.cell[0] + 0.5, door.cell[1] + 0.5
        is_turned = not door.leads_east_and_west and door.kind != "secret"
        return "".join(
            "M" + " ".join(self.at(middle, (y, x) if is_turned else (x, y)) for x, y in line)
            for line in SYMBOLS.get(door.kind, ())
        )
