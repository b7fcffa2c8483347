from campaign.fights.models import Group
from campaign.journeys.actions.tables import save_table
from campaign.tabletop.models import Prompt
from tests.support.forms import shown_in


def meet(table, gm, text):
    rows = table.do(save_table, {"name": "Caves", "text": f"1-3 {text}\n4-6 {text}"})
    gm.send("roll_table", rows.key)
    return table.one(Prompt).key


def test_a_monster_named_beyond_doubt_is_fought_with_one_tap(table, gm):
    key = meet(table, gm, "3 goblins scouting")
    assert "Fight them" in gm.open("gm").text
    gm.send("fight_encounter", key)
    assert (str(table.one(Group)), table.prompts()) == ("Goblin × 3", [])


def test_a_name_that_is_only_like_one_in_the_bestiary_is_asked_about(table, gm):
    key = meet(table, gm, "2 Fungus Goblins scouting")
    assert "Fight them" not in gm.open("gm").text
    gm.send("fight_encounter", key)
    assert table.all(Group) == []
    dialog = gm.open("add_foes", encounter=key)
    assert "The nearest in the bestiary is Goblin" in dialog.text
    gm.post(table.url("add_foes") + f"?encounter={key}", shown_in(dialog))
    assert (str(table.one(Group)), table.prompts()) == ("Goblin × 2", [])
