"""Plans, and what comes to be known of them."""

from dataclasses import replace
from random import Random

from rules.adventures.generators import read_generated
from rules.adventures.plans import Chamber, Door, Plan
from rules.maps.drawing import corner_of, draw
from rules.maps.exploring import floor_of, secret_doors, seen_from, swept
from rules.maps.shapes import Shape, cells_under
from tests.maps.mapped import box, dungeon

PLAN = read_generated(dungeon()).plan
FIRST = next(each for each in PLAN.chambers if each.key == "1")


def test_a_room_shows_its_plain_door_and_has_wall_for_its_secret_one():
    known = seen_from(PLAN, FIRST)
    drawing = draw(PLAN, known, corner_of(known))
    assert drawing.floor == "M0 0h3v1h-3zM0 1h4v1h-4zM0 2h3v1h-3z"
    assert drawing.walls == "M0 0h3M0 3h3M3 1h1M3 2h1M0 0v3M3 0v1M3 2v1"
    assert drawing.symbols.count("M") == 1
    found = draw(PLAN, known | secret_doors(PLAN), corner_of(known))
    assert "M0 0h3" not in found.walls
    assert found.symbols.count("M") == 2


def test_an_exit_is_on_the_side_of_the_shortest_way():
    here, there = Chamber("1", ((0, 1),)), Chamber("2", ((0, 3),))
    the_long_way = ((1, 1), (2, 1), (2, 2), (2, 3), (1, 3))
    plan = Plan(3, 4, (here, there), (*the_long_way, (0, 2)))
    assert [each.side for each in plan.exits(here)] == ["south"]


def test_a_drawing_is_the_same_as_if_nothing_lay_behind_the_secret_door():
    alone = Plan(
        5,
        3,
        (Chamber("9", tuple((x, y) for y in range(3) for x in range(3))),),
        ((3, 1), (4, 1)),
        (Door((3, 1), "door", leads_east_and_west=True),),
    )
    known = seen_from(PLAN, FIRST)
    assert draw(PLAN, known, corner_of(known)) == draw(alone, seen_from(alone, alone.chambers[0]))


def test_ground_that_is_not_next_to_what_is_known_never_changes_the_drawing():
    for seed in range(50):
        chance = Random(seed)
        known = set(chance.sample(sorted(floor_of(PLAN) - secret_doors(PLAN)), 6))
        near = {(x + a, y + b) for x, y in known for a in (-1, 0, 1) for b in (-1, 0, 1)}
        kept = (floor_of(PLAN) & near) - secret_doors(PLAN)
        doors = tuple(door for door in PLAN.doors if door.cell in known)
        bare = replace(PLAN, chambers=(), corridors=tuple(kept), doors=doors)
        assert draw(bare, known) == draw(PLAN, known)


def test_a_sweep_finds_no_secret_door_but_can_hide_one():
    everywhere = box(0, 0, 1, 1)
    assert swept(PLAN, everywhere, hides=False) == floor_of(PLAN) - secret_doors(PLAN)
    assert swept(PLAN, everywhere, hides=True) == floor_of(PLAN)


def test_the_squares_under_a_shape():
    assert cells_under(box(0.6, 0.4, 2.6, 1.4)) == {(1, 0), (2, 0)}
    assert cells_under(Shape(((0, 0), (3.1, 0), (0, 3.1)))) == {
        (x, y) for x in range(3) for y in range(3) if x + y < 3
    }
    assert cells_under(Shape(((0.1, 0.9), (2.9, 0.9)), 0.2)) == {(0, 0), (1, 0), (2, 0)}
    assert cells_under(Shape(((5.5, 5.5),), 1)) == {(5, 5), (4, 5), (6, 5), (5, 4), (5, 6)}
    dabs = ((0.5, 0.5), (1.5, 0.5), (1.5, 1.5))
    assert cells_under(Shape(dabs, 3.5)) == set().union(
        *(cells_under(Shape((dab,), 3.5)) for dab in dabs)
    )


def test_a_round_room_is_round_only_once_all_of_it_is_known():
    plan = replace(PLAN, chambers=(replace(FIRST, is_round=True),))
    assert draw(plan, set(FIRST.cells)).rotundas
    assert not draw(plan, set(FIRST.cells[1:])).rotundas
