import pytest

from campaign.play.actions.clock import pass_time
from tests.support.table import Table


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ({"hp": 99}, "at most 10 HP"),
        ({"hp": 8, "max_hp": 6}, "at most 6 HP"),
        ({"hp": -3}, "exactly 0 HP"),
        ({"hp": 4, "state": "dying"}, "cannot be dying"),
    ],
)
def test_hit_points_that_cannot_be_are_refused(table, gm, typed, cause):
    assert cause in gm.edit("correct", "creature", "bran", **typed).text
    assert table.vitals("bran") == (10, "up")


@pytest.mark.parametrize(
    ("typed", "vitals"),
    [
        ({"max_hp": 6}, (6, "up")),
        ({"hp": 99, "max_hp": 99}, (99, "up")),
        ({"state": "down"}, (0, "down")),
    ],
)
def test_hit_points_follow_what_else_was_set(table, gm, typed, vitals):
    gm.edit("correct", "creature", "bran", **typed)
    assert table.vitals("bran") == vitals


def test_hit_points_stored_above_the_maximum_settle(table):
    table.set(table.creature("bran"), hp=99)
    table.do(pass_time, 1)
    assert table.vitals("bran") == (10, "up")


def test_whoever_is_set_down_by_hand_can_be_given_first_aid(table, gm, bea):
    gm.edit("correct", "creature", "bran", hp=0)
    assert "First aid, 1 turn" in bea.open("play").text


def test_first_aid_wakes_a_pc_whose_wound_roll_was_skipped(table, gm, bea):
    gm.send("hit_points", who="bran", way="damage", pad=10)
    gm.send("dismiss", table.prompt("bran"))
    assert table.log[-1] == "The GM skips Bran's wound roll"
    assert "First aid, 1 turn" in bea.open("play").text
    bea.send("give_help", "mira", "tend", "bran")
    gm.send("pass_time", span="1 turn", face=3)
    assert table.vitals("bran") == (3, "up")


@pytest.mark.django_db
def test_a_skipped_wound_roll_leaves_no_rounds_to_wait_out():
    table = Table(waking="rounds")
    gm = table.visitor(table.gm)
    gm.send("hit_points", who="bran", way="damage", pad=10)
    gm.send("dismiss", table.prompt("bran"))
    assert table.vitals("bran") == (0, "up")
