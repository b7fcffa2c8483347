"""The Harm dialog: a trap or a blast, in or out of a fight."""

import pytest

from campaign.tabletop.models import Timer
from rules.time import TURN
from tests.properties.world import stored_state
from tests.support.forms import shown_in

NEEDLE = {"damage": "5", "save": "poison", "success": "half", "condition": "paralyzed"}


def suffered(table, key):
    return table.creature(key).hp, [each.name for each in table.health(key).conditions]


def test_a_failed_save_takes_it_all_and_a_success_only_half_the_damage(table, gm, alex):
    gm.send("harm", who=["bran", "mira"], lasts="3 turns", **NEEDLE)
    assert (suffered(table, "bran"), len(table.prompts())) == ((10, []), 2)
    alex.send("answer_roll", table.prompt("bran"), face=2)
    gm.send("declare", table.prompt("mira"), success="")
    assert (suffered(table, "bran"), suffered(table, "mira")) == ((5, ["Paralyzed"]), (8, []))
    assert not table.health("bran").can_act
    assert table.one(Timer, kind="condition").due == table.game.now + 3 * TURN


@pytest.mark.parametrize(
    ("changes", "face", "expected"),
    [
        ({"success": "none"}, 12, (10, [])),
        ({"modifier": "-2"}, 12, (5, ["Paralyzed"])),
        ({"damage": ""}, 2, (10, ["Paralyzed"])),
        ({"condition": ""}, 2, (5, [])),
    ],
)
def test_each_part_can_be_changed_or_left_out(table, gm, alex, changes, face, expected):
    gm.send("harm", who="bran", **NEEDLE | changes)
    alex.send("answer_roll", table.prompt("bran"), face=face)
    assert suffered(table, "bran") == expected


def test_with_no_save_it_lands_at_once_and_no_condition_is_given_twice(table, gm):
    for _ in range(2):
        gm.send("harm", who="bran", damage="1d4", condition="Slimed", face=3)
    assert (suffered(table, "bran"), table.prompts()) == ((4, ["Slimed"]), [])


def test_foes_save_at_once_and_the_slain_get_no_condition(table, gm, bring):
    (weak,), (tough,) = bring(hp=4).members, bring(hp=9).members
    gm.send("harm", who=[weak, tough], face=[2, 2], **NEEDLE)
    assert (table.creature(weak).is_dead, table.health(weak).conditions) == (True, [])
    assert suffered(table, tough) == (4, ["Paralyzed"])


def test_undoing_it_takes_back_the_saves_too(table, gm, alex):
    before = stored_state(table)
    gm.send("harm", who=["bran", "mira"], lasts="1 hour", **NEEDLE)
    trap = table.last_deed
    alex.send("answer_roll", table.prompt("bran"), face=2)
    asked = gm.send("undo", trap)
    gm.send("undo", trap, **shown_in(asked))
    assert stored_state(table) == before


def test_an_address_fills_it_in(gm):
    shown = shown_in(gm.open("harm", who="mira", **NEEDLE))
    assert {name: shown[name] for name in NEEDLE} == NEEDLE
    assert shown["who"] in ("mira", ["mira"])


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({"who": "bran", "save": "poison"}, "Give some damage, a condition, or both."),
        ({"who": "bran", "damage": "0"}, "at least 1"),
        ({"who": "bran", "damage": "2", "lasts": "1 hour"}, "Name the condition"),
        ({"damage": "2d6"}, "Pick at least one."),
    ],
)
def test_a_slip_is_named_and_nothing_typed_is_lost(table, gm, data, message):
    response = gm.send("harm", **data)
    assert message in response.text
    assert shown_in(response)["damage"] == data.get("damage", "")
    assert suffered(table, "bran") == (10, [])
