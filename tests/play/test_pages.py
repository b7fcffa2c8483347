"""The forms behind the live screens' buttons."""

import re

import pytest

from campaign.tabletop.models import Condition, Timer, Wound
from rules.options import PRESETS
from rules.time import DAY, TURN, describe_moment
from tests.support.forms import shown_in


def test_the_pad_damages_several_with_one_roll(table, gm):
    gm.send("hit_points", who=["bran", "mira"], way="damage", amount="2d6+1", face=[2, 3])
    assert [table.creature(key).hp for key in ("bran", "mira", "odo")] == [4, 4, 10]


def test_a_player_changes_only_their_own_hit_points_and_the_log_says_who(table, gm, alex):
    assert alex.send("hit_points", who="mira", way="damage", pad=3).status_code == 403
    assert alex.send("hit_points", who="bran", way="damage", pad=3).status_code == 204
    assert "by&nbsp;Alex" in gm.open("gm").text


@pytest.mark.parametrize(
    ("amount", "cause"),
    [("lots", "is not dice"), ("", "Tap a number"), ("-3", "at least 1"), ("999999", "100,000")],
)
def test_a_bad_amount_is_explained_and_kept(gm, amount, cause):
    response = gm.send("hit_points", who="bran", way="heal", amount=amount)
    assert response.status_code == 422
    assert cause in response.text
    assert shown_in(response)["amount"] == amount


def test_real_dice_are_asked_for_in_turn_and_marked_as_typed(table, gm):
    pad = gm.send("hit_points", who="bran", way="damage", amount="1d4+1d6", real_dice="on")
    assert "Roll a d4" in pad.text
    pad = gm.send("hit_points", **shown_in(pad), face=3)
    assert "Roll a d6" in pad.text
    assert table.creature("bran").hp == 10
    gm.send("hit_points", **shown_in(pad), roll_the_rest="on")
    assert re.findall(r'class="(die[ a-z]*)"', gm.open("gm").text) == ["die typed", "die"]


def test_a_repeated_tap_counts_once(table, gm):
    for _ in range(2):
        assert gm.send("hit_points", who="bran", way="damage", pad=3, tap="abc").status_code == 204
    assert table.creature("bran").hp == 7


def test_the_log_shows_each_named_modifier(table, alex):
    table.set(table.character("bran"), constitution=16)
    alex.send("roll", "bran", "poison", face=11, modifier="− 1")
    assert "+2 CON, −1 one-off = 12, against 12" in alex.open("play").text


def test_those_away_are_left_out_of_a_party_roll(gm):
    gm.send("here", "odo", away="")
    assert shown_in(gm.open("ask_for_roll"))["who"] == ["bran", "mira"]


def test_a_condition_has_a_span_and_modifiers(table, gm):
    gm.send("add_condition", who="bran", stock="Asleep", span="2 turns", saves="-2")
    condition = table.one(Condition)
    assert (condition.leaves, condition.saves) == ("unconscious", -2)
    assert table.one(Timer).due == table.game.now + 2 * TURN


def test_a_wound_from_paper_takes_its_days_left(table, gm):
    gm.send("add_wound", "bran", result="Broken Bone", location="right leg", span="5")
    assert (table.one(Wound).name, table.one(Wound).penalty) == ("Broken right leg", -1)
    assert table.one(Timer).due == table.game.now + 5 * DAY


def test_the_day_time_and_session_come_over_from_paper(table, gm):
    form = shown_in(gm.open("set_clock"))
    gm.send("set_clock", **form | {"day": "212", "time": "2:20 pm", "session_number": "30"})
    assert (describe_moment(table.game.now), table.game.session_number) == ("Day 212, 14:20", 30)


def test_two_open_settings_pages_both_keep_their_change(table, gm):
    form = shown_in(gm.open("options"))
    gm.send("options", **form | {"wine_turns": "3"})
    gm.send("options", **form | {"zero_hp": "dying"})
    assert (table.game.rules.wine_turns, table.game.rules.zero_hp) == (3, "dying")


@pytest.mark.parametrize("preset", PRESETS)
def test_any_preset_can_be_applied(table, gm, preset):
    gm.send("apply_preset", preset)
    assert table.game.rules == PRESETS[preset].rules
    assert (
        "Grit from Bran" in table.in_session().visitor(table.gm).open("gm").text
    ) == table.game.rules.grit
