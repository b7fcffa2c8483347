import pytest

from campaign.characters.actions.roster import raise_dead, set_status
from campaign.characters.models import KnownSpell
from campaign.play.actions import dying, help, rolls
from campaign.play.actions.clock import pass_time, set_clock
from campaign.play.rolls import Ask
from campaign.tabletop.actions.conditions import add_condition
from campaign.tabletop.actions.wounds import add_wound
from campaign.tabletop.models import Condition, Timer, Wound
from rules.effects import Effect
from rules.spells import MAGIC_MISSILE
from rules.time import DAY, TURN


@pytest.fixture
def missile(table):
    spell = KnownSpell(campaign=table.campaign, character=table.character("bran"), level=1)
    table.set(spell, name="Magic missile", base=MAGIC_MISSILE, prepared=1)
    return spell.key


@pytest.fixture
def busy_bran(table, gm, missile):
    gm.send("cast", missile)
    table.do(add_wound, "bran", "Broken Bone", "chest", 7 * DAY)
    table.do(add_condition, ["bran"], Effect("Blessed"), span=6 * TURN)
    table.do(rolls.ask_for_roll, ["bran"], Ask("poison"))


def test_magic_missiles_dialog_gives_the_house_duration(alex, missile):
    assert "lasts 1 turn" in alex.open("cast", missile).text


@pytest.mark.usefixtures("busy_bran")
def test_nothing_counts_down_for_the_dead_until_they_are_raised(table):
    table.do(dying.mark_dead, "bran", "Rocks")
    assert (table.all(Timer), table.prompts()) == ([], [])
    table.do(pass_time, DAY)
    table.do(set_clock, 50 * DAY)
    table.do(raise_dead, "bran")
    assert not table.all(Condition)
    assert table.one(Timer).due - table.game.now == 6 * DAY


@pytest.mark.usefixtures("busy_bran")
def test_the_benched_are_asked_nothing_and_still_mend(table):
    table.do(set_status, "bran", "benched")
    assert {timer.kind for timer in table.all(Timer)} == {"recovery", "condition"}
    assert not table.prompts()
    table.do(pass_time, 7 * DAY)
    assert not table.all(Wound)


def test_benching_a_helper_ends_their_first_aid(table, gm):
    gm.send("hit_points", who="bran", way="damage", pad=10)
    gm.send("roll_wound", table.prompt("bran"), face=[9, 1, 1])
    table.do(help.tend, "bran", "mira")
    table.do(set_status, "mira", "benched")
    assert "First aid by" not in gm.open("gm").text


def test_the_dead_show_no_hit_points(table, gm):
    table.do(dying.mark_dead, "bran", "Rocks")
    page = gm.open("gm").text
    assert ('aria-label="Bran: dead"' in page, page.count("<b>10</b>")) == (True, 2)
