"""Which squares of a plan come to be known. A secret door is found once its square is."""

from collections.abc import Iterator

from rules.adventures.plans import STEPS, Cell, Chamber, Plan
from rules.maps.shapes import Point, Shape, cells_under


def floor_of(plan: Plan) -> set[Cell]:
    return {*plan.room_at, *plan.corridors}


def secret_doors(plan: Plan) -> set[Cell]:
    return {door.cell for door in plan.doors if door.kind == "secret"}


def seen_from(plan: Plan, chamber: Chamber) -> set[Cell]:
    """The room, and the first square of each plain way out of it."""
    ways_out = set(plan.corridors) - secret_doors(plan)
    return {
        *chamber.cells,
        *(at for cell in chamber.cells for at in beside(cell) if at in ways_out),
    }


def swept(plan: Plan, shape: Shape, *, hides: bool) -> set[Cell]:
    """Sweeping a brush over a secret door does not find it."""
    cells = cells_under(shape.on(plan.width, plan.height)) & floor_of(plan)
    return cells if hides else cells - secret_doors(plan)


def middle_of(chamber: Chamber) -> Point:
    across, down = zip(*chamber.cells, strict=True)
    return (min(across) + max(across) + 1) / 2, (min(down) + max(down) + 1) / 2


def beside(cell: Cell) -> Iterator[Cell]:
    return ((cell[0] + across, cell[1] + down) for across, down in STEPS.values())
