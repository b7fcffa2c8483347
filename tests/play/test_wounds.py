import pytest

from campaign.play.actions import dying, help, wound_rolls
from campaign.play.actions.clock import pass_time
from campaign.play.actions.harm import damage, heal
from campaign.play.actions.rest import rest
from campaign.tabletop.models import Condition, Timer, Wound
from rules.refusal import Refusal
from rules.time import DAY, TURN, WEEK
from tests.support.table import Table

pytestmark = pytest.mark.django_db

FATAL_IN_3_TURNS = (3, 1, 1, 1, 3)
BROKEN_CHEST = (7, 2, 2, 2, 1, 1, 2)
KNOCKED_OUT_4_ROUNDS = (9, 2, 2)


def drop(table, dice):
    table.do(damage, ["bran"], "25")
    table.do(wound_rolls.roll_wound, table.prompt("bran"), dice=dice)
    return table


def test_hit_points_stop_at_0_and_the_roll_holds_the_clock(table):
    start = table.game.now
    table.do(damage, ["bran"], "25")
    table.do(pass_time, 1)
    assert (table.vitals("bran"), table.game.now) == ((0, "down"), start)


def test_a_broken_bone_outlasts_the_hit_points_and_heals_in_its_weeks(table):
    drop(table, BROKEN_CHEST).do(rest)
    wound = table.one(Wound)
    assert (wound.name, wound.penalty) == ("Broken bone in the chest", -1)
    assert table.vitals("bran") == (10, "up")
    table.do(pass_time, 4 * WEEK)
    assert not table.all(Wound)


def test_21_days_stop_within_3_turns_with_the_pc_alive(table):
    start = table.game.now
    drop(table, FATAL_IN_3_TURNS).do(pass_time, 21 * DAY)
    assert (table.game.now, table.creature("bran").is_dead) == (start + 3 * TURN, False)
    table.do(dying.let_die, table.prompt("bran"))
    assert table.creature("bran").cause_of_death == "Fatal Wound"


@pytest.mark.parametrize(
    "treatment",
    [
        (help.treat, "bran", "mira"),
        (help.tend, "bran", "mira"),
        (help.spend_grit_to_stabilize, "bran", "mira"),
        (help.stabilize, "bran"),
        (heal, ["bran"], "1"),
    ],
)
def test_treatment_stops_the_countdown_and_not_the_weeks(table, treatment):
    drop(table.in_session(), FATAL_IN_3_TURNS).do(*treatment)
    table.do(heal, ["bran"], "10", magical=False)
    table.do(pass_time, 3 * WEEK - 1)
    assert not table.health("bran").can_act
    table.do(pass_time, 1)
    assert table.health("bran").can_act


def test_plain_healing_treats_nothing(table):
    drop(table, FATAL_IN_3_TURNS).do(heal, ["bran"], "5", magical=False)
    assert table.health("bran").is_bleeding


def test_waking_needs_both_hit_points_and_the_rounds(table):
    drop(table, KNOCKED_OUT_4_ROUNDS).do(heal, ["bran"], "1")
    table.do(pass_time, 3)
    assert not table.health("bran").is_conscious
    table.do(pass_time, 1)
    assert table.health("bran").is_conscious


@pytest.mark.parametrize(("waking", "conscious"), [("healed", False), ("rounds", True)])
def test_the_finer_option_wakes_at_0(waking, conscious):
    table = drop(Table(waking=waking), KNOCKED_OUT_4_ROUNDS)
    table.do(pass_time, 4)
    assert table.health("bran").is_conscious == conscious


def test_first_aid_takes_a_turn_and_comes_once_a_roll(table):
    drop(table, KNOCKED_OUT_4_ROUNDS).do(help.tend, "bran", "mira")
    table.do(pass_time, TURN, dice=[3])
    assert table.vitals("bran") == (3, "up")
    with pytest.raises(Refusal, match="no first aid"):
        table.do(help.tend, "bran", "mira")


def test_damage_at_0_rolls_again_with_the_next_penalty(table):
    drop(drop(table, KNOCKED_OUT_4_ROUNDS), [1])
    assert table.creature("bran").body_destroyed


@pytest.mark.parametrize(
    ("resets", "safe", "left"), [("rest", True, 0), ("rest", False, 1), ("never", True, 1)]
)
def test_the_running_penalty_resets_after_safe_rest(resets, safe, left):
    table = drop(Table(wound_penalty_resets=resets), KNOCKED_OUT_4_ROUNDS)
    table.do(rest, safe=safe)
    assert table.creature("bran").wound_rolls == left


def test_the_gms_modifier_and_a_worn_helm_count(table):
    table.give("bran", "Helm")
    table.do(damage, ["bran"], "10")
    table.do(wound_rolls.modify_wound_roll, table.prompt("bran"), 1)
    table.do(wound_rolls.roll_wound, table.prompt("bran"), dice=[9, 2], by=table.alex)
    assert table.one(Condition).name == "Stunned"


def test_a_player_with_real_dice_is_not_asked_to_roll_the_secret_countdown(table):
    table.do(damage, ["bran"], "10")
    table.do(wound_rolls.roll_wound, table.prompt("bran"), dice=[3, 1, 1, 1], by=table.alex)
    assert table.one(Timer, kind="bleeding").secret
