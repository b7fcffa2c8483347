import pytest

from campaign.fights.actions.effects import blast
from campaign.play.actions.rolls import ask_for_roll
from campaign.play.rolls import Ask
from campaign.tabletop.actions.wounds import add_wound
from campaign.tabletop.models import Creature, Wound


@pytest.mark.parametrize(
    ("ask", "needs"),
    [
        (Ask("poison", modifier=-10), "needs a natural 20"),
        (Ask("poison", modifier=14), "needs 2 or more"),
        (Ask("str", modifier=-12), "needs a natural 1<"),
        (Ask("str", modifier=12), "needs 19 or less"),
    ],
)
def test_a_card_asks_only_for_what_a_die_can_show(table, alex, ask, needs):
    table.do(ask_for_roll, ["bran"], ask)
    assert needs in alex.open("play").text


def test_a_ticked_wound_counts_on_every_screen_and_for_whoever_rolls(table, gm, alex):
    table.do(add_wound, "bran", "Mangled Limb", "left arm", None)
    table.do(ask_for_roll, ["bran"], Ask("poison"))
    alex.send("apply_wounds", table.prompt("bran"), wounds=table.one(Wound).key)
    assert "needs 14 or more" in alex.open("play").text
    assert "needs 14 or more" in gm.open("gm").text
    gm.send("answer_for_everyone", face=13)
    assert table.log[-1] == "Bran fails to save against poison"


def test_the_sheets_own_button_shows_and_rolls_what_was_asked(table, alex):
    table.set(table.character("bran"), wisdom=18, dexterity=3)
    table.do(ask_for_roll, ["bran"], Ask("poison", "wis", -2))
    page = alex.open("roll", "bran", "poison").text
    assert all(words in page for words in ("+3 WIS", "−2 GM", 'value="wis" selected'))
    alex.send("roll", "bran", "poison", ability="dex", face=15)
    page = alex.open("play").text
    assert all(words in page for words in ("−3 DEX", "−2 GM"))
    assert not table.prompts()


def test_a_save_against_a_blast_shows_the_damage_at_stake(table, alex):
    table.do(blast, ["bran"], "21", "spells")
    assert "21 damage, or 10 with a save" in alex.open("play").text


@pytest.mark.parametrize(("data", "real"), [({"face": 7}, 2), ({}, 0)])
def test_whoever_threw_a_real_die_is_asked_for_the_next(table, alex, data, real):
    table.in_session()
    while not table.prompts():
        alex.send("roll", "bran", "poison", **data)
    assert alex.open("play").text.count('name="real_dice"') == real
    assert "Roll a d20" in alex.send("reroll", table.prompt("bran"), real_dice="on").text


def test_a_blasts_damage_roll_stays_in_view_however_many_it_hits(table, gm):
    gm.send("add_foes", name="Orc", count=11, hp=30)
    orcs = [each.key for each in table.all(Creature, is_pc=False)]
    table.do(blast, orcs, "21", "spells")
    assert "21 damage threatens" in gm.open("gm").text.partition('id="log"')[2]
