"""Every rule in the library is added, read and played."""

from random import Random

from django.db import transaction

from campaign.core.act import Tap
from campaign.core.log import entry_summary
from campaign.core.perform import perform
from campaign.house_rules.actions.rehearsing import rehearse
from campaign.house_rules.models import HouseRule
from campaign.play.actions.dying import mark_dead
from campaign.play.actions.harm import damage
from campaign.tabletop.models import Condition, Wound
from rules.house import library
from rules.house.reading import read_rule
from rules.options import Ruleset
from tests.house_rules.playing import counter, press, roll_save
from tests.support.forms import shown_in

ENTRIES = library.entries(Ruleset())


def test_there_are_at_least_25_and_each_reads_with_no_warning():
    assert len({entry.slug for entry in ENTRIES}) == len(ENTRIES) >= 25
    assert {e.title: e.reading.warnings for e in ENTRIES if e.reading.warnings} == {}


def test_one_tap_adds_a_rule_with_its_credit_and_it_can_then_be_changed(table, gm):
    assert table.url("add_from_library", "carousing") in gm.open("rule_library").text
    gm.send("add_from_library", "carousing")
    assert "already have" in gm.send("add_from_library", "carousing").text
    key = table.one(HouseRule).key
    text = shown_in(gm.open("edit_rule", key))["text"]
    assert "Jeff Rients" in text
    gm.edit("edit_rule", key, text=text.replace("once a week", "once a session"))
    assert "once a session" in table.one(HouseRule).text


def test_an_example_fills_the_editor(gm):
    shown = shown_in(gm.open("edit_rule", **{"from": "cleave"}))
    assert (shown["name"], "[attack again]" in shown["text"]) == ("Cleave", True)


def rehearsed(table, entry, seed):
    with transaction.atomic():
        tap = Tap(table.campaign, table.gm, chance=Random(seed))
        lines = perform(tap, rehearse, read_rule(entry.credited), "bran")
        transaction.set_rollback(True)
    return lines


def test_every_rule_plays_to_its_end(table):
    table.set(table.character("bran"), gp=5000, xp=1000, strength=15)
    table.set(table.creature("bran"), hp=5)
    for name in ("Helm", "Shield", "Normal sword", "Short bow"):
        table.give("bran", name)
    table.do(mark_dead, "odo", "Rocks")
    for entry in ENTRIES:
        for seed in range(3):
            lines = rehearsed(table, entry, seed)
            assert lines, entry.title
            assert "house_rules.runaway" not in [line.kind for line in lines], entry.title
            assert "no table" not in " ".join(map(entry_summary, lines)), entry.title


def added(table, gm, slug):
    gm.send("add_from_library", slug)
    return table.all(HouseRule)[-1]


def test_a_night_out_that_costs_a_fine(table, gm):
    table.set(table.character("bran"), gp=500)
    press(table, added(table, gm, "carousing"), "bran", dice=[3, 3, 2, 5])
    assert (table.character("bran").gp, table.character("bran").xp) == (130, 300)


def test_a_blow_far_past_0_ruins_a_hand(table, gm):
    added(table, gm, "death-and-dismemberment")
    table.do(damage, ["bran"], "16")
    answer_roll = table.prompts("bran")[0]
    gm.send("roll_wound", answer_roll.key, face=[5, 2, 1, 3])
    assert table.character("bran").dexterity == 9
    assert [wound.name for wound in table.all(Wound)] == ["Ruined hand"]


def test_stress_builds_to_a_test_and_is_then_gone(table, gm):
    stress = added(table, gm, "stress")
    for _ in range(5):
        press(table, stress, "odo")
    roll_save(table, "odo", 2, 1)
    assert [each.name for each in table.all(Condition)] == ["Shaking"]
    assert counter(table, "odo", "Stress") == 0


def test_a_usage_die_shrinks_on_a_2_and_is_restocked(table, gm):
    table.set(table.character("bran"), gp=10)
    usage = added(table, gm, "usage-die")
    for face, left in ((8, 8), (2, 6), (6, 6), (1, 4)):
        press(table, usage, "bran", dice=[face])
        assert (counter(table, "bran", "Supplies") or 8) == left
    press(table, added(table, gm, "restock"), "bran")
    assert counter(table, "bran", "Supplies") == 8
