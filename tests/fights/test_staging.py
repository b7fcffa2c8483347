from campaign.fights.actions.defense import assail
from campaign.fights.models import Fight, Group
from campaign.npcs.models import Npc, OwnMonster, Preview
from campaign.play.actions.clock import set_clock
from campaign.play.actions.harm import damage
from campaign.tabletop.models import Creature
from tests.support.forms import shown_in
from tests.support.partials import panels_in
from tests.support.table import Table

LINE = "3 Mire Wolves: AC 7, HD 2+2, hp 11, 8, 5, #AT 1, D 1-6, ML 8"


def foes(table):
    return [(each.name, each.hp) for each in table.all(Creature, is_pc=False, removed=False)]


def test_a_fight_starts_with_only_a_name_hp_and_ac(table, gm):
    assert "Give its HP and AC" in gm.send("add_foes", name="Thing").text
    gm.send("add_foes", name="Thing", hp="5, 6", ac="4")
    assert (foes(table), table.one(Group).band.monster.ac) == ([("Thing 1", 5), ("Thing 2", 6)], 4)


def test_a_bestiary_name_brings_its_figures_and_rolls_hit_points(table, gm):
    assert 'value="Goblin"' in gm.open("suggest_foes", name="gob").text
    gm.send("add_foes", name="goblins", count=2, face=[1, 8])
    assert foes(table) == [("Goblin 1", 1), ("Goblin 2", 7)]


def test_a_pasted_line_is_previewed_and_fought(table, gm):
    gm.send("read_monsters", text=LINE)
    gm.send("fight_preview", table.one(Preview).key)
    assert foes(table) == [("Mire Wolf 1", 11), ("Mire Wolf 2", 8), ("Mire Wolf 3", 5)]
    assert table.one(OwnMonster).monster.text == LINE


def test_a_prepared_fight_waits_and_then_joins_the_one_under_way(table, gm, bring):
    gm.edit("edit_fight", name="Guardroom")
    prepared = table.one(Fight).key
    gm.post(table.url("add_foes") + f"?fight={prepared}", {"name": "Ogre", "hp": 20, "ally": "on"})
    assert foes(table) == []
    bring()
    gm.send("start_prepared", prepared)
    assert (foes(table), table.one(Fight).name) == ([("Goblin", 4), ("Ogre", 20)], "Guardroom")


def test_a_groups_statistics_can_be_changed_in_mid_fight(table, gm, bring):
    gm.edit("edit_group", bring(count=2).key, dac=2)
    monster = table.one(Group).band.monster
    assert (monster.ac, monster.count) == (2, 2)


def test_a_named_npc_keeps_their_wounds_and_dies_for_good(table, gm, alex):
    gm.edit("edit_npc", name="Grol", fights_as="ogre")
    for blow, left in (("5", 15), ("5", 10), ("10", 0)):
        gm.send("add_foes", name="Grol", hp=20)
        table.do(damage, table.one(Group).members, blow)
        gm.send("end_fight", table.one(Fight).key)
        assert table.one(Npc).creature.hp == left
    assert "Grol is dead" in gm.send("add_foes", name="Grol").text
    assert "Grol" not in alex.open("log").text


def test_a_named_npc_heals_overnight_in_secret(table, gm, alex):
    gm.edit("edit_npc", name="Grol")
    gm.send("add_foes", name="Grol", hp=20)
    table.do(damage, table.one(Group).members, "5")
    gm.send("end_fight", table.one(Fight).key)
    gm.send("rest", safe="on")
    assert table.one(Npc).creature.hp == 20
    assert "heals" not in panels_in(alex.send("live", "log"))["log"]


def test_records_cannot_remove_a_fight_under_way(gm, bring):
    assert (
        "End the fight instead" in gm.edit("correct", "fight", bring().fight.key, removed="on").text
    )


def test_odd_rounds_are_not_counted_in_town(gm, alex):
    gm.send("pass_time", span="1 round")
    assert "round" not in panels_in(gm.send("live", "gm"))["clock"]
    assert "round" not in panels_in(alex.send("live", "log"))["clock"]


def test_the_toolbar_and_the_fight_agree_on_the_round(table, gm, alex, bring):
    table.in_a_dungeon()
    gm.send("pass_time", span="1 round")
    assert "round 2 of the turn" in panels_in(gm.send("live", "gm"))["clock"]
    bring()
    panels = panels_in(gm.send("live", "gm"))
    assert ("round 1<" in panels["clock"], "round 1<" in panels["fight"]) == (True, True)
    assert "round" not in panels_in(alex.send("live", "play"))["clock"]


def test_a_prepared_fights_notes_join_those_of_the_one_under_way(table, gm, bring):
    gm.edit("edit_fight", bring().fight.key, notes="The floor is wet.")
    gm.edit("edit_fight", name="Guards", notes="They ring a bell.")
    guards = table.one(Fight, name="Guards").key
    gm.post(table.url("add_foes") + f"?fight={guards}", {"name": "Orc"})
    gm.send("start_prepared", guards)
    assert table.one(Fight).notes == "The floor is wet.\n\nThey ring a bell."


def test_setting_the_clock_begins_no_round_and_ends_no_offer_of_rest(table, gm, bring):
    fight = bring().fight
    table.do(damage, ["bran"], "3")
    gm.send("mark_acted", "bran", acted="")
    table.do(set_clock, 5000)
    panel = panels_in(gm.send("live", "gm"))["fight"]
    assert ("round 1<" in panel, "Mark Bran as yet to act" in panel) == (True, True)
    gm.send("end_fight", fight.key)
    table.do(set_clock, 9000)
    assert "Rest a turn" in panels_in(gm.send("live", "gm"))["waiting"]


def test_an_ascending_campaign_shows_and_takes_a_foes_ac_that_way(db):
    table = Table("bx", armor_shown="ascending")
    gm = table.visitor(table.gm)
    gm.send("add_foes", name="Ogre")
    group = table.one(Group)
    assert "<dt>AC</dt><dd>14</dd>" in gm.open("group", group.key).text
    assert shown_in(gm.open("edit_group", group.key))["dac"] == "14"
    gm.edit("edit_group", group.key, dac=17)
    assert table.one(Group).band.monster.ac == 2


def test_with_nothing_in_hand_the_phone_offers_to_draw(table, gm, alex):
    sword = table.give("bran", "Normal sword", equipped=False)
    gm.send("add_foes", name="Ogre")
    assert table.url("equip", sword.key) in alex.open("play", "bran").text
    alex.send("equip", sword.key, on="")
    assert "to hit" in alex.open("play", "bran").text


def test_attackers_of_one_kind_are_named_once(table, gm):
    gm.send("add_foes", name="Orc", count=2)
    orcs = table.one(Group)
    table.do(assail, orcs.key, dict(zip(orcs.members, ["bran", "mira"], strict=True)))
    assert "Orc 1 attacks Bran; 2 → Mira" in table.log
