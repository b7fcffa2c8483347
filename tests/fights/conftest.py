from dataclasses import replace

import pytest

from campaign.fights.actions.staging import add_foes
from campaign.fights.models import Group
from rules.bands import Band
from rules.starter_bestiary import shipped_monsters


@pytest.fixture
def bring(table):
    """Starts a fight with shipped monsters of 4 HP each, and returns their group."""

    def bring(kind="goblin", count=1, hp=4, on=None, **marks):
        on = on or table
        monster = replace(shipped_monsters()[kind], count=count, hp=(hp,))
        on.do(add_foes, [Band(monster, **marks)])
        return on.all(Group)[-1]

    return bring
