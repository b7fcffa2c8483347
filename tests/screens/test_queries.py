from dataclasses import replace

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaign.characters.actions.paper import make_up
from campaign.core.actions.notes import jot
from campaign.fights.actions.staging import add_foes
from campaign.play.actions.harm import damage
from campaign.tabletop.actions.wounds import add_wound
from rules.bands import Band
from rules.starter_bestiary import shipped_monsters


@pytest.mark.parametrize("fighting", [True, False])
def test_queries_stay_constant_as_the_party_the_foes_and_the_history_grow(
    table, gm, alex, fighting
):
    def grow(by):
        for _ in range(by):
            key = table.do(make_up, "elf", 5, table.alex.key).creature.key
            table.do(add_wound, key, "Broken Bone", "chest", 999)
            table.do(jot, "A note.")
            if fighting:
                table.do(add_foes, [Band(replace(shipped_monsters()["orc"], count=3))])

    def queries():
        counts = {}
        for name in ("gm", "play", "display", "log", "sheet", "roster"):
            visitor = gm if name == "gm" else alex
            visitor.send("live", name)
            table.do(damage, ["odo"], "0")
            with CaptureQueriesContext(connection) as made:
                visitor.send("live", name)
            counts[name] = len(made)
        return counts

    grow(1)
    few = queries()
    grow(7)
    assert queries() == few
