"""A level as squares on a grid, and the ways from room to room."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from statistics import fmean

from rules.refusal import Refusal

# Across and down from the northwest corner.
Cell = tuple[int, int]
STEPS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
LONGEST_SIDE = 300
FEET_A_SQUARE = 10
# A maze joins every room to every other, and nobody wants them all as exits.
MOST_THROUGH_ONE_DOOR = 3


@dataclass(frozen=True)
class Chamber:
    key: str
    cells: tuple[Cell, ...]
    is_round: bool = False


@dataclass(frozen=True)
class Door:
    """It has a square to itself."""

    cell: Cell
    # "opening", "door", "portcullis", "stairs" or "secret". A lock or a trap is in the text.
    kind: str
    leads_east_and_west: bool


@dataclass(frozen=True)
class Mark:
    cell: Cell
    # "water", "column", "stairs up", "stairs down", or "feature", which is for the GM alone.
    kind: str
    label: str = ""


@dataclass(frozen=True)
class Exit:
    to: str
    side: str
    is_secret: bool = False


@dataclass(frozen=True)
class Plan:
    width: int
    height: int
    chambers: tuple[Chamber, ...]
    # Every square of floor outside the chambers, those of doors included.
    corridors: tuple[Cell, ...]
    doors: tuple[Door, ...] = ()
    marks: tuple[Mark, ...] = ()

    @cached_property
    def room_at(self) -> dict[Cell, str]:
        return {cell: chamber.key for chamber in self.chambers for cell in chamber.cells}

    @cached_property
    def _passable(self) -> frozenset[Cell]:
        return frozenset(self.corridors)

    @cached_property
    def _secret(self) -> frozenset[Cell]:
        return frozenset(door.cell for door in self.doors if door.kind == "secret")

    def exits(self, chamber: Chamber, budget: Iterator[int] | None = None) -> tuple[Exit, ...]:
        """Of several ways to a room, each is by the one that would be walked."""
        found: dict[str, tuple[str, tuple[Cell, ...]]] = {}
        for side, start in self._doorways(chamber):
            for key, way in islice(self._ways(start, chamber.key, budget), MOST_THROUGH_ONE_DOOR):
                if key not in found or self._effort(way) < self._effort(found[key][1]):
                    found[key] = side, way
        return tuple(
            Exit(key, side, not self._secret.isdisjoint(way)) for key, (side, way) in found.items()
        )

    def way(self, chamber: Chamber, to: str) -> tuple[Cell, ...]:
        """The corridor walked from one room to the next, or nothing if none joins them."""
        ways = (
            next((way for key, way in self._ways(start, chamber.key) if key == to), ())
            for _, start in self._doorways(chamber)
        )
        return min(filter(None, ways), key=self._effort, default=())

    def room_beyond(self, start: Cell) -> str:
        """The first that is reached from a square of corridor, if any is."""
        return next((key for key, _ in self._ways(start, "")), "")

    def _effort(self, way: tuple[Cell, ...]) -> tuple[int, int]:
        """An open way is taken before a secret one, and then a short one before a long."""
        return len(self._secret.intersection(way)), len(way)

    def feet_between(self, one: str, other: str) -> int:
        """From middle to middle, along the grid."""
        (x, y), (far_x, far_y) = self._middles[one], self._middles[other]
        return round(abs(x - far_x) + abs(y - far_y)) * FEET_A_SQUARE

    @cached_property
    def _middles(self) -> dict[str, tuple[float, float]]:
        return {
            each.key: (fmean(x for x, _ in each.cells), fmean(y for _, y in each.cells))
            for each in self.chambers
            if each.cells
        }

    def _doorways(self, chamber: Chamber) -> Iterator[tuple[str, Cell]]:
        for cell in chamber.cells:
            yield from ((side, at) for side, at in _around(cell) if at in self._passable)

    def _ways(
        self, start: Cell, leaving: str, budget: Iterator[int] | None = None
    ) -> Iterator[tuple[str, tuple[Cell, ...]]]:
        """Each room reached without crossing another: the nearest first, the secret last."""
        came_from: dict[Cell, Cell | None] = {start: None}
        reached, ahead, put_off = {leaving}, deque([start]), deque[Cell]()
        while ahead or put_off:
            if budget and next(budget, None) is None:
                raise Refusal("That dungeon's corridors are too tangled. Make a smaller one.")
            ahead = ahead or deque([put_off.popleft()])
            here = ahead.popleft()
            for _, at in _around(here):
                if (key := self.room_at.get(at)) and key not in reached:
                    reached.add(key)
                    yield key, tuple(_back_from(here, came_from))[::-1]
                elif at in self._passable and at not in came_from:
                    came_from[at] = here
                    (put_off if at in self._secret else ahead).append(at)


def _around(cell: Cell) -> Iterator[tuple[str, Cell]]:
    return ((side, (cell[0] + across, cell[1] + down)) for side, (across, down) in STEPS.items())


def _back_from(cell: Cell | None, came_from: dict[Cell, Cell | None]) -> Iterator[Cell]:
    while cell is not None:
        yield cell
        cell = came_from[cell]
