"""Slots, spells and mastery follow the class and level, however those change."""

from dataclasses import replace
from importlib import import_module

import pytest
from django.apps import apps
from django.db import connection

from campaign.characters.actions.classes import change_class
from campaign.characters.actions.homebrew import save_homebrew
from campaign.characters.actions.levels import gain_level, take_level
from campaign.characters.models import Character, KnownSpell
from campaign.characters.sheets import catalog_of, sheet_of
from campaign.core.actions.corrections import correct
from campaign.core.actions.undo import undo
from campaign.play.actions.dying import mark_dead
from campaign.play.actions.options import apply_preset
from campaign.play.actions.rest import rest
from rules.mastery import choices_left
from tests.characters.test_paper import PAPER, tam

CURE = "cleric-cure-light-wounds"


def sheet(table, key="bran"):
    return sheet_of(table.records, table.character(key))


@pytest.fixture
def cleric(table, alex):
    """Of level 3, Skilled with a mace, and with two cures prepared. Returns the spell's key."""
    table.set(table.character("bran"), class_key="cleric", level=3, xp=3000)
    table.give("bran", "Mace")
    for weapon in ("Mace", "Mace", "Sling"):
        alex.send("mastery", "bran", more=weapon)
    for _ in range(2):
        alex.send("add_spells", "bran", prayer=CURE)
    return table.one(KnownSpell).key


def drain(table):
    table.do(take_level, "bran")
    table.do(take_level, "bran")


def correct_the_level(table):
    table.do(correct, Character, table.character("bran").key, {"level": 1})


@pytest.mark.parametrize("lower", [drain, correct_the_level])
def test_a_cleric_back_at_level_1_loses_the_slots_and_the_rank(table, alex, cleric, lower):
    alex.send("cast", cleric)
    lower(table)
    table.do(rest)
    page = alex.open("sheet", "bran").text
    assert "0 of 0 slots filled" in page
    assert "Mace (Basic)" in page
    assert alex.send("cast", cleric).status_code == 422
    assert choices_left(sheet(table)) == 0


def test_a_lost_slot_is_one_still_ready_and_undo_brings_it_back(table, alex, cleric):
    alex.send("cast", cleric)
    table.do(take_level, "bran")
    assert (table.one(KnownSpell).prepared, table.one(KnownSpell).left) == (1, 0)
    assert table.log[-1] == "Bran no longer has the slots for Cure Light Wounds"
    table.do(undo, table.last_deed)
    assert table.one(KnownSpell).left == 1


def test_training_returns_with_the_level(table, alex, cleric):
    drain(table)
    table.do(gain_level, "bran")
    table.do(gain_level, "bran")
    assert "Mace (Skilled)" in alex.open("sheet", "bran").text


def test_slots_follow_a_change_of_base_game(table, alex):
    table.do(apply_preset, "dorms")
    table.set(table.character("bran"), class_key="cleric")
    alex.send("add_spells", "bran", prayer=CURE)
    table.do(apply_preset, "book")
    assert "0 of 0 slots filled" in alex.open("sheet", "bran").text


def test_mastery_follows_a_change_of_rules_and_comes_back(table, alex):
    known = dict.fromkeys(("Dagger", "Short bow", "Short sword", "Sling"), 1)
    table.set(table.character("bran"), class_key="thief", mastery=known)
    table.do(apply_preset, "book")
    assert (len(sheet(table).mastery), choices_left(sheet(table))) == (2, 0)
    table.do(apply_preset, "grit_and_wounds")
    assert sheet(table).mastery == known


def test_what_the_gm_grants_past_the_level_stands_until_a_level_is_lost(table, gm, cleric):
    gm.send("prepare", cleric)
    gm.send("mastery", "bran", more="Mace")
    page = gm.open("sheet", "bran").text
    assert "3 of 3 slots filled, 1 granted by the GM" in page
    assert "Mace (Expert)" in page
    drain(table)
    assert (table.one(KnownSpell).prepared, sheet(table).mastery["Mace"]) == (0, 1)


def test_the_gm_takes_a_grant_back(table, gm, cleric):
    for button in ("more", "less"):
        gm.send("prepare", cleric, **{button: ""})
        gm.send("mastery", "bran", **{button: "Dagger"})
    assert (sheet(table).slots(1), choices_left(sheet(table))) == (2, 0)


def test_a_cast_spell_cannot_be_removed_to_free_its_slot(table, alex, cleric):
    alex.send("cast", cleric)
    assert "Remove" not in alex.open("spell", cleric).text
    assert "holds its slot" in alex.send("forget_spell", cleric).text
    assert "holds its slot" in alex.send("spell", cleric, level=2).text
    assert "no free slot" in alex.send("add_spells", "bran", prayer=CURE).text


def test_a_wrong_class_is_corrected_from_the_sheet(table, gm, cleric):
    assert table.url("change_class", "bran") in gm.open("sheet", "bran").text
    gm.edit("change_class", "bran", class_key="magic_user")
    assert "Magic-user 3" in gm.open("sheet", "bran").text
    assert (table.one(KnownSpell).prepared, sheet(table).mastery) == (0, {})


def test_a_corrected_class_keeps_to_its_own_levels(table):
    table.set(table.character("bran"), level=20)
    table.do(change_class, "bran", "halfling")
    assert table.log[-1] == "Bran is now Halfling 8, and not Fighter 20"


def test_train_shows_each_choice_at_once_and_refuses_a_stale_page(table, alex):
    table.set(table.character("bran"), class_key="thief", level=3)
    assert "4 choices left" in alex.send("mastery", "bran", more="Dagger", seen=0).text
    assert "have changed" in alex.send("mastery", "bran", more="Dagger", seen=0).text
    assert table.character("bran").mastery == {"Dagger": 1}


def test_a_thief_from_paper_is_basic_only_in_the_weapons_carried(table, alex):
    thief = {"class_key": "thief", "level": 3, "armor": "", "shield": "", "str": 10}
    alex.send("from_paper", **PAPER | thief, gear="Dagger\nShort bow\n3 torches")
    key = tam(table).creature.key
    assert tam(table).mastery == {"Dagger": 1, "Short bow": 1}
    table.give(key, "Normal sword")
    table.set(tam(table))
    page = alex.open("weapons", key).text
    assert "½ (1d8)" in page
    assert "3 weapon choices to make" in page


def test_an_older_sheet_with_no_choices_made_keeps_the_weapons_it_carries(table, alex):
    table.give("bran", "Dagger")
    migration = import_module("campaign.characters.migrations.0002_claims_flames_and_mastery")
    migration.keep_skill_with_weapons_carried(apps, connection.schema_editor())
    table.set(table.character("bran"), class_key="thief")
    assert "Dagger (Basic)" in alex.open("sheet", "bran").text
    table.in_session()
    alex.send("add_gear", "bran", lines="Short sword")
    assert sheet(table).mastery == {"Dagger": 1}


def test_a_dead_characters_sheet_says_so_and_offers_nothing_of_the_living(table, alex):
    table.set(table.character("bran"), xp=5000, gp=50)
    table.do(mark_dead, "bran", "Rocks")
    page = alex.open("sheet", "bran").text
    assert "Dead: Rocks" in page
    for gone in ("/ 10 HP", "Gain a level", "Hire…", "Train…", "Bench"):
        assert gone not in page
    terms = {"level": 1, "wage": "1", "payday": 1, "share": 50}
    assert "Bran is dead" in alex.send("hire", "bran", **terms).text
    assert "Bran is dead" in alex.send("gain_level", "bran").text
    assert "Bran is dead" in alex.send("shop", "bran", gear="Dagger").text


def test_literacy_is_in_words(table, gm):
    assert "<b>Reads and writes</b>" in gm.open("sheet", "bran").text
    gm.send("figure", "bran", "literacy", value=1)
    assert table.log[-1] == "Bran's Literacy is set to Simple words by hand"
    assert "<b>Simple words*</b>" in gm.open("sheet", "bran").text


def test_slots_follow_an_edit_to_the_campaigns_own_class(table, cleric):
    kind = catalog_of(table.records).classes["cleric"]
    row = table.do(save_homebrew, kind)
    levels = tuple(replace(level, slots=(1,)) for level in kind.levels)
    table.do(save_homebrew, replace(kind, levels=levels), row.key)
    assert table.one(KnownSpell).prepared == 1


def test_a_spell_moved_to_another_level_takes_its_pages_along(table, alex, cleric):
    table.do(save_homebrew, replace(catalog_of(table.records).spells[CURE], level=2))
    assert "Level 2: 0 of 0 slots filled" in alex.open("sheet", "bran").text
