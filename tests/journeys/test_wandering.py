import pytest

from campaign.fights.models import Group
from campaign.house_rules.actions.tables import roll_table
from campaign.journeys.actions.dungeon import delve
from campaign.npcs.bestiary import monster_named
from campaign.play.actions.clock import pass_time
from rules import tables, wandering
from rules.statblocks.encounters import names_exactly
from rules.time import TURN
from tests.support.table import Table


@pytest.mark.parametrize("game", tables.FOLDERS)
def test_every_result_names_a_monster_that_one_tap_can_fight(db, game):
    records = Table("bx", base_game=game).records
    names = {n for level in wandering.levels(game) for row in level.rows for n in row.monsters}
    for monster in (monster_named(records, name) for name in names):
        assert names_exactly(f"3 × {monster.name}", monster.name), monster.name


@pytest.mark.parametrize(("chosen", "name"), [("", "level 1"), ("level-3", "level 3")])
def test_a_dungeon_with_no_table_uses_the_level_chosen_or_the_first(table, gm, chosen, name):
    if chosen:
        gm.send("use_table", chosen, dungeon="")
    table.do(delve, inside=True)
    table.do(pass_time, 2 * TURN, dice=[1, 1, 4])
    assert [line for line in table.log if line.startswith(f"Dungeon {name}: ")]
    assert f"Dungeon {name}" in gm.open("gm").text
    assert "Dungeon level" not in table.visitor(table.alex).open("play", "bran").text


def test_a_result_rolls_the_number_appearing_and_starts_the_fight(table, gm):
    table.do(roll_table, "level-1", dice=[6, 3, 2])
    (prompt,) = table.prompts()
    gm.send("fight_encounter", prompt.key)
    assert str(table.one(Group)) == "Goblin × 5"
