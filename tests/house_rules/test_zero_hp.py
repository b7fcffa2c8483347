import pytest

from campaign.core.actions.corrections import remove
from campaign.core.actions.undo import undo
from campaign.downtime.actions.care import mend_limb
from campaign.house_rules.models import HouseRule
from campaign.play.actions import dying, help, rolls
from campaign.play.actions.clock import pass_time
from campaign.play.actions.harm import damage
from campaign.play.actions.wound_rolls import modify_wound_roll, roll_wound
from campaign.sessions.models import PlaySession
from campaign.sessions.recaps import draft
from campaign.tabletop.actions.prompts import dismiss
from campaign.tabletop.models import Condition, Wound
from rules.house.table_of_wounds import table_of_wounds
from rules.options import PRESETS
from rules.time import DAY, TURN, WEEK
from tests.house_rules.playing import add_rule, answer, roll_save
from tests.properties.world import stored_state
from tests.support.table import Table

pytestmark = pytest.mark.django_db

SAVE_OR_DIE = """
    # Save or die
    When a PC drops to 0 HP
    [save vs death; pass: HP = 1, out 2d6 turns; fail: die]
"""
SCARS = """
    # Old scars
    When a PC drops to 0 HP
    Roll 1d10 + damage past 0
    3 or less  Only winded. [HP = 1, out 1d6 rounds]
    4-8  A deep cut. [wound "Gash" -1 for 2d4 weeks]
    9+  Bleeding out. [dies in 1d6 turns unless treated]
"""


def scarred(table, *dice, blow="10"):
    rule = add_rule(table, SCARS)
    table.do(damage, ["bran"], blow)
    table.do(roll_wound, table.prompt("bran"), dice=dice)
    return rule


@pytest.mark.parametrize("preset", PRESETS)
def test_a_rule_takes_the_place_of_any_presets_own(preset):
    table = Table(preset)
    add_rule(table, SAVE_OR_DIE)
    table.do(damage, ["bran"], "25")
    assert (table.vitals("bran"), [p.kind for p in table.prompts()]) == ((0, "down"), ["asked"])
    roll_save(table, "bran", 19, 3, 4)
    assert table.vitals("bran") == (1, "up")
    table.do(pass_time, 7 * TURN - 1)
    assert not table.health("bran").is_conscious
    table.do(pass_time, 1)
    assert table.health("bran").is_conscious


def test_its_save_stops_the_clock_takes_grit_and_undoes(table, alex, bea):
    add_rule(table.in_session(), SAVE_OR_DIE)
    before, start = stored_state(table), table.game.now
    table.do(damage, ["bran"], "10")
    blow = table.last_deed
    table.do(pass_time, DAY)
    assert table.game.now == start
    assert bea.send("answer_roll", table.prompt("bran")).status_code == 403
    alex.send("answer_roll", table.prompt("bran"), face=3)
    table.do(rolls.reroll, table.prompt("bran"), dice=[4], by=table.alex)
    assert (table.creature("bran").cause_of_death, table.game.now) == ("Save or die", start + DAY)
    table.do(undo, blow, [entry.deed for entry in table.campaign.entries.all()])
    assert stored_state(table) == before


def test_a_question_keeps_the_rule_as_it_was(table):
    rule = add_rule(table, SAVE_OR_DIE)
    table.do(damage, ["bran"], "10")
    table.set(rule, text="# Softer\nWhen a PC drops to 0 HP\n[HP = 5]")
    roll_save(table, "bran", 2)
    assert table.creature("bran").is_dead


def test_the_player_throws_the_tables_die_and_the_gm_can_modify_it(table, alex):
    add_rule(table, SCARS)
    table.do(damage, ["bran"], "12")
    assert "Old scars" in alex.open("play").text
    table.do(modify_wound_roll, table.prompt("bran"), -1)
    alex.send("roll_wound", table.prompt("bran"), face=[2, 5])
    assert (table.vitals("bran"), table.one(Condition).name) == ((1, "up"), "Knocked out")


def test_a_recap_tells_what_came_of_a_chance_and_not_its_yes(table):
    add_rule(table.in_session(), '# Omen\nWhen a PC takes damage\n[6 in 6: say "A crow calls"]')
    table.do(damage, ["bran"], "1")
    recap = draft(table.one(PlaySession))
    assert ("A crow calls" in recap, "Yes" in recap) == (True, False)


def test_its_wound_outlasts_the_rule_takes_first_aid_and_heals(table):
    rule = scarred(table.in_session(), 5, 1, 2)
    table.do(remove, HouseRule, rule.key)
    table.do(help.tend, "bran", "mira")
    table.do(pass_time, TURN, dice=[3])
    assert (table.vitals("bran"), table.one(Wound).penalty) == ((3, "up"), -1)
    assert "A deep cut" in draft(table.one(PlaySession))
    table.do(pass_time, 3 * WEEK - TURN)
    assert not table.all(Wound)


def test_a_recap_gives_a_table_and_the_one_that_it_calls_one_line(table):
    add_rule(table, "# Scars\nWhen a PC drops to 0 HP\nRoll 1d2\n1-2 A cut. [HP = 1, roll Where]")
    add_rule(table, "# Where\nRoll 1d2\n1 head\n2 arm")
    table.in_session().do(damage, ["bran"], "10")
    table.do(roll_wound, table.prompt("bran"), dice=[1, 2])
    assert "- Bran: A cut; arm." in draft(table.one(PlaySession))


def test_strong_magic_mends_its_wound(table):
    scarred(table, 5, 1, 2)
    table.do(mend_limb, table.one(Wound).key, dice=[6])
    assert not table.all(Wound)


def test_a_countdown_is_secret_and_stops_the_clock_short_of_death(table, alex):
    start = table.game.now
    scarred(table, 9, 3)
    assert "3 turns" not in alex.open("play").text + alex.open("history").text
    table.do(pass_time, DAY)
    assert (table.game.now, table.creature("bran").is_dead) == (start + 3 * TURN, False)
    table.do(dying.let_die, table.prompt("bran"))
    assert table.creature("bran").is_dead


def test_treating_a_bare_countdown_leaves_nothing(table):
    scarred(table, 9, 3)
    table.do(help.treat, "bran", "mira")
    table.do(pass_time, DAY)
    assert (table.all(Wound), table.prompts(), table.creature("bran").is_dead) == ([], [], False)


def test_a_death_that_is_put_off_waits_for_the_gm(table):
    add_rule(table, "# Last legs\nWhen a PC drops to 0 HP\n[HP = 1, after 2 turns: die]")
    start = table.game.now
    table.do(damage, ["bran"], "10")
    table.do(pass_time, DAY)
    assert (table.game.now, table.vitals("bran")) == (start + 2 * TURN, (1, "up"))
    answer(table, True)
    assert table.creature("bran").is_dead


def test_a_skipped_save_leaves_them_down_and_owed_first_aid(table):
    add_rule(table, SAVE_OR_DIE)
    table.do(damage, ["bran"], "10")
    assert not table.health("bran").is_owed_first_aid
    table.do(dismiss, table.prompt("bran"))
    assert (table.vitals("bran"), table.health("bran").is_owed_first_aid) == ((0, "down"), True)


def test_a_rule_that_does_not_apply_leaves_the_usual_one(table):
    add_rule(table, SAVE_OR_DIE.replace("a PC", "a cleric"))
    add_rule(table, SAVE_OR_DIE, enabled=False)
    table.do(damage, ["bran"], "10")
    assert [(p.kind, p.data) for p in table.prompts()] == [("wound_roll", {"modifier": 0})]


def test_a_copy_of_the_table_of_wounds_can_be_changed(table):
    add_rule(table, table_of_wounds(table.game.rules).replace("3d4 weeks", "1 day"))
    table.do(damage, ["bran"], "10")
    table.do(roll_wound, table.prompt("bran"), dice=[7, 2, 1, 1])
    assert table.one(Wound).name == "Broken bone in the chest"
    table.do(pass_time, DAY)
    assert not table.all(Wound)


def test_with_no_rule_for_0_hp_the_gm_decides():
    table = Table(zero_hp="nothing")
    table.do(damage, ["bran"], "25")
    table.do(pass_time, DAY)
    assert (table.vitals("bran"), table.prompts()) == ((0, "down"), [])
