"""Seeded runs of every action. TENFOOT_TEST_SEEDS=200 makes the search longer."""

import pytest

from campaign.core.actions.undo import redo, undo
from campaign.core.registry import ACTIONS
from campaign.core.undo import next_redo, standing
from tests.properties.moves import MOVES, OUTSIDE_UNDO
from tests.properties.world import World, new_table, stored_state
from tests.support.slow import seeds

pytestmark = pytest.mark.django_db

SEEDS = seeds(8, quick=[0])
STEPS = 40


def test_every_action_takes_part():
    assert set(MOVES) == ACTIONS - OUTSIDE_UNDO


@pytest.mark.parametrize("seed", SEEDS)
def test_undoing_in_reverse_restores_each_earlier_state(seed):
    world = World(seed)
    history = [(stored_state(world.table), world.step()) for _ in range(STEPS)]
    for before, step in reversed(history):
        if step.deed:
            world.table.do(undo, step.deed)
        assert stored_state(world.table) == before, step


@pytest.mark.parametrize("seed", SEEDS)
def test_undoing_one_in_the_middle_matches_a_replay_without_it(seed):
    world = World(seed)
    table = world.table
    steps = [world.step() for _ in range(STEPS)]
    whole = stored_state(table)
    for victim in world.chance.sample([step for step in steps if step.deed], 4):
        taken = table.do(undo, victim.deed, [step.deed for step in steps])
        replay = new_table(seed)
        for step in steps:
            if step.deed and step.deed not in taken:
                step.play(replay)
        assert stored_state(table) == stored_state(replay), (victim, steps)
        table.do(redo, table.campaign.entries.last().key)
        assert stored_state(table) == whole


@pytest.mark.parametrize("seed", SEEDS[:3])
def test_several_undos_are_redone_in_turn(seed):
    world, states = World(seed), []
    table = world.table
    deeds = [world.step().deed for _ in range(STEPS)]
    while len(states) < 5 and (
        left := [deed.entry.key for deed in standing(table.campaign).order_by("pk")][1:]
    ):
        states.append(stored_state(table))
        table.do(undo, world.pick(*left[len(left) // 2 :]), deeds)
    for state in reversed(states):
        table.do(redo, next_redo(table.campaign).entry.key)
        assert stored_state(table) == state
