"""An NPC has one set of figures, whichever fight they are in."""

from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection

from campaign.characters.models import Spoil
from campaign.core.actions.undo import redo, undo
from campaign.core.capture import unrecorded
from campaign.core.codec import to_data
from campaign.fights.models import Fight, Group
from campaign.npcs.models import Npc
from campaign.play.actions.harm import damage
from rules.bands import Band
from rules.monsters import Monster
from tests.support.forms import shown_in
from tests.support.partials import panels_in


@pytest.fixture
def grol(table, gm):
    gm.edit("edit_npc", name="Grol", revealed="on")
    return table.one(Npc).key


def fight_card(gm):
    return panels_in(gm.send("live", "gm"))["fight"].replace("&nbsp;", " ")


def end(table, gm):
    gm.edit("end_fight", table.one(Fight, removed=False).key)


def body(table):
    return table.one(Npc).creature


def prepare(table, gm, *foes):
    gm.edit("edit_fight", name="Lair")
    key = table.one(Fight, name="Lair").key
    for foe in foes:
        gm.post(table.url("add_foes") + f"?fight={key}", foe)
    return key


def test_figures_typed_for_a_first_fight_are_there_at_the_second(table, gm, grol):
    gm.send("add_foes", name="Grol", hp=20, ac=3, damage="2d6", morale=11)
    end(table, gm)
    assert "<dt>AC</dt><dd>3</dd>" in gm.open("npc", grol).text
    gm.send("add_foes", name="Grol")
    assert all(each in fight_card(gm) for each in ("AC 3", "2d6", "20 of 20 HP"))


def test_hit_points_changed_in_statistics_count_and_wounds_stay(table, gm, grol):
    gm.send("add_foes", name="Grol", hp=20)
    table.do(damage, [body(table).key], "5")
    end(table, gm)
    gm.edit("npc_statistics", grol, hp=30)
    gm.send("add_foes", name="Grol")
    assert "25 of 30 HP" in fight_card(gm)


def test_a_change_in_the_fight_or_on_the_card_shows_in_both(table, gm, grol):
    gm.send("add_foes", name="Grol", hp=20, ac=5)
    gm.edit("npc_statistics", grol, dac=2)
    assert "AC 2" in fight_card(gm)
    gm.edit("edit_group", table.one(Group).key, morale=4, hp=8)
    gm.edit("correct", "creature", body(table).key, max_hp=9)
    shown = shown_in(gm.open("npc_statistics", grol))
    assert (shown["dac"], shown["morale"], shown["hp"], body(table).hp) == ("2", "4", "9", 8)


def test_a_prepared_fight_uses_the_figures_of_the_day_it_starts(table, gm, grol):
    lair = prepare(table, gm, {"name": "Grol", "hp": 20, "ac": 5})
    gm.edit("npc_statistics", grol, dac=1, hp=33)
    assert "AC 1" in gm.open("prepared").text
    gm.send("start_prepared", lair)
    assert all(each in fight_card(gm) for each in ("AC 1", "33 of 33 HP"))


def test_one_slain_between_fights_stays_dead_until_the_gm_says_otherwise(table, gm, grol):
    gm.send("add_foes", name="Grol", hp=20)
    end(table, gm)
    lair = prepare(table, gm, {"name": "Grol"}, {"name": "Wolf"})
    gm.send("set_fate", body(table).key, fate="slain")
    assert "Grol is dead" in gm.send("add_foes", name="Grol").text
    gm.send("start_prepared", lair)
    assert ("Grol" in fight_card(gm), table.log[-1]) == (
        False,
        "Left out of the fight: Grol is dead",
    )
    gm.edit("edit_npc", grol, dead="")
    gm.send("add_foes", name="Grol")
    assert "20 of 20 HP" in fight_card(gm)


def test_marking_one_dead_on_the_card_slays_them_in_the_fight(table, gm, grol):
    gm.send("add_foes", name="Grol", hp=20)
    gm.edit("edit_npc", grol, dead="on")
    assert "slain" in fight_card(gm)


def test_one_left_asleep_is_awake_at_the_next_fight_and_gives_no_xp_for_it(table, gm, grol):
    gm.send("add_foes", name="Grol", hp=20, hd=4)
    gm.send("add_condition", who=body(table).key, stock="Asleep")
    end(table, gm)
    gm.send("pass_time", span="21 days")
    gm.send("add_foes", name="Grol")
    assert "Asleep" not in fight_card(gm)
    end(table, gm)
    assert [spoil.xp for spoil in table.all(Spoil)] == [75]


@pytest.mark.parametrize(("gets_up", "awards"), [(False, 1), (True, 2)])
def test_one_who_comes_already_out_gives_xp_only_after_getting_up(table, gm, grol, gets_up, awards):
    gm.send("add_foes", name="Grol", hp=20)
    gm.send("set_fate", body(table).key, fate="out")
    end(table, gm)
    gm.send("add_foes", name="Grol")
    for fate in ("fighting", "out") if gets_up else ():
        gm.send("set_fate", body(table).key, fate=fate)
    end(table, gm)
    assert len(table.all(Spoil)) == awards


def test_a_new_name_reaches_the_fight(table, gm, alex, grol):
    gm.send("add_foes", name="Grol", hp=20, name_known="on")
    gm.edit("edit_npc", grol, name="Grolsch")
    assert "Grolsch" in panels_in(alex.send("live", "play"))["fight"]
    gm.edit("correct", "creature", body(table).key, name="Hugh")
    assert "Hugh" in alex.open("npcs").text


def test_a_death_under_a_false_name_is_secret_until_they_are_unmasked(table, gm, alex, grol):
    gm.send("add_foes", name="Grol", hp=5, alias="Masked rider")
    table.do(damage, [body(table).key], "9")
    group = table.one(Group).key
    assert "dead, unknown to the party" in gm.open("npcs").text
    gm.send("group", group, flip="name_known")
    assert ">dead<" in alex.open("npcs").text
    gm.edit("group", group, name_known="")
    end(table, gm)
    assert ">dead<" not in alex.open("npcs").text + alex.open("npc", grol).text
    gm.send("reveal_npc", grol, shown="dead")
    assert ">dead<" in alex.open("npcs").text


def test_a_death_under_their_own_name_is_known(table, gm, alex, grol):
    gm.send("add_foes", name="Grol", hp=5, name_known="on")
    table.do(damage, [body(table).key], "9")
    end(table, gm)
    assert ">dead<" in alex.open("npcs").text


def test_figures_that_only_a_stored_fight_had_move_to_the_npc(table, gm, grol):
    gm.send("add_foes", name="Grol", hp=20)
    typed = Band(Monster("Grol", defense=6, hp=(20,)), npc=grol)
    table.set(table.one(Group), npc=None, data=to_data(typed))
    table.set(table.one(Npc), statistics=to_data(Monster("Grol", defense=1, special="Limps")))
    migration = import_module("campaign.fights.migrations.0002_one_set_of_figures")
    with unrecorded():
        migration.give_npcs_their_figures(apps, SimpleNamespace(connection=connection))
    monster = table.one(Group).band.monster
    assert (monster.ac, monster.special, table.one(Npc).monster.ac) == (3, "Limps", 3)


def test_a_first_fight_with_typed_figures_can_be_undone_and_redone(table, gm, grol):
    gm.send("add_foes", name="Grol", hp=20, ac=3)
    table.do(undo, table.last_deed)
    assert table.one(Npc).monster is None
    table.do(redo, table.campaign.entries.last().key)
    assert "AC 3" in fight_card(gm)
