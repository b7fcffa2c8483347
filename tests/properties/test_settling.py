"""In random play, no drop or level goes unannounced, and nothing is left unsettled."""

import pytest

from campaign.characters.actions.levels import LEVEL_CHANGED
from campaign.characters.models import Character, Status
from campaign.core.act import Act, Tap
from campaign.core.capture import capturing
from campaign.core.registry import STEPS
from campaign.play.blows import DROPPED
from campaign.tabletop.models import Creature
from tests.properties.world import World
from tests.support.listening import listening
from tests.support.slow import seeds

pytestmark = pytest.mark.django_db
SEEDS = seeds(4, quick=[2])


def unsettled(table):
    """The first step that finds work."""
    act = Act(table.campaign, Tap(table.campaign, table.gm))
    with capturing(act.capture):
        for _, step in STEPS:
            step(act)
            if act.capture.count:
                return step.__name__
    return None


@pytest.mark.parametrize("seed", SEEDS)
def test_every_action_announces_and_settles_all_that_it_does(seed):
    world = World(seed)
    table = world.table
    for _ in range(60):
        hale = {each.key for each in table.all(Creature, hp__gt=0)}
        levels = {c.key: c.level for c in table.all(Character) if c.status != Status.DRAFT}
        with listening(DROPPED) as drops, listening(LEVEL_CHANGED) as changes:
            step = world.step()
        dropped = {each.key for each in table.all(Creature, hp__lte=0, key__in=hale)}
        moved = {c.key for c in table.all(Character, key__in=levels) if c.level != levels[c.key]}
        assert dropped <= {creature.key for creature, _ in drops}, step
        assert moved <= {character.key for character, _ in changes}, step
        assert unsettled(table) is None, step
