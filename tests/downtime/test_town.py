from random import Random

import pytest

from campaign.characters.actions.retainers import hire
from campaign.core.act import Tap
from campaign.core.perform import perform
from campaign.downtime.actions.days import take_downtime
from campaign.fights.models import Fight
from campaign.tabletop.actions.conditions import add_condition
from campaign.tabletop.actions.wounds import add_wound
from campaign.tabletop.models import Condition, Creature, Prompt, Timer, Wound
from rules.care import Regimen
from rules.effects import Effect
from rules.refusal import Refusal
from rules.time import DAY, WEEK
from tests.properties.world import stored_state
from tests.support.table import Table


@pytest.fixture
def table(db):
    return Table("cyclopedia_house")


def break_a_leg(table, weeks, key="bran"):
    table.do(add_wound, key, "Broken Bone", "left leg", weeks * WEEK)


def ordain(table, key, level=2):
    table.set(table.character(key), class_key="cleric", level=level)


@pytest.mark.parametrize(("die", "healed"), [(1, 42), (3, 84)])
def test_twenty_one_fed_days_of_rest(table, gm, die, healed):
    table.set(table.creature("bran"), hp=1, max_hp=100)
    gm.send("downtime", quick="3 weeks", face=[die] * 21)
    assert table.creature("bran").hp == 1 + healed
    assert f"Bran regains {healed} HP, and is at {healed + 1} of 100" in table.log


def test_the_busy_the_nursing_and_the_unfed(table, gm):
    gm.send("hit_points", who=["bran", "mira", "odo"], way="damage", pad=9)
    break_a_leg(table, 8)
    ordain(table, "mira")
    gm.send("downtime", span=2, hungry="odo", face=[3, 3], **{"healer-bran": "mira"})
    assert [table.creature(key).hp for key in ("bran", "mira", "odo")] == [9, 3, 1]


@pytest.mark.parametrize(("days", "wounds"), [(6, 1), (7, 0)])
def test_an_eight_week_wound_with_a_healer_heals_in_seven_days(table, gm, days, wounds):
    break_a_leg(table, 8)
    gm.send("downtime", span=days, **{"healer-bran": "hired"})
    assert len(table.all(Wound)) == wounds
    assert any("Healed: Broken left leg" in line for line in table.log) == (not wounds)


@pytest.mark.parametrize(
    ("weeks", "healer", "days"), [([8], "", 56), ([8], "hired", 7), ([3, 2], "hired", 5)]
)
def test_downtime_until_every_wound_heals_lasts_no_longer(table, gm, weeks, healer, days):
    for each in weeks:
        break_a_leg(table, each)
    start = table.game.now
    gm.send("downtime", until_mended="on", **{"healer-bran": healer})
    assert (table.all(Wound), table.game.now - start) == ([], days * DAY)
    assert "No wound is mending" in gm.send("downtime", until_mended="on").text


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ({"healer-bran": "odo", "healer-mira": "odo"}, "only one patient"),
        ({"healer-bran": "odo", "busy": "bran"}, "must rest"),
        ({"span": "3 hours"}, "whole days"),
    ],
)
def test_an_impossible_plan_is_refused(table, gm, data, cause):
    for key in ("bran", "mira"):
        break_a_leg(table, 8, key)
    ordain(table, "odo")
    assert cause in gm.send("downtime", **{"span": 7, **data}).text


def test_only_someone_who_can_cast_a_healing_spell_is_a_healer(table, gm):
    break_a_leg(table, 8)
    ordain(table, "mira", level=1)
    for key in ("mira", "odo"):
        assert f'<option value="{key}"' not in gm.open("downtime").text
        assert "must be able to cast" in gm.send("downtime", span=1, **{"healer-bran": key}).text
    with pytest.raises(Refusal, match="Odo cannot cast a healing spell"):
        table.do(take_downtime, 1, Regimen(healers={"bran": "odo"}))
    ordain(table, "mira")
    assert '<option value="mira"' in gm.open("downtime").text


@pytest.mark.parametrize("preset", ["cyclopedia_house", "grit_and_wounds"])
def test_twenty_one_days_in_one_step_equal_twenty_one_single_days(db, preset):
    def after(steps):
        table = Table(preset, upkeep=7)
        ordain(table, "odo")
        for key in ("bran", "mira"):
            table.set(table.creature(key), hp=1, max_hp=90)
        tap = Tap(table.campaign, table.gm, chance=Random(1))
        perform(tap, add_wound, "bran", "Mangled Limb", "chest", 30 * WEEK)
        dice = Random(2)
        for days in steps:
            faces = tuple(dice.randint(1, 3) for _ in range(days * 2))
            table.do(take_downtime, days, Regimen(healers={"bran": "odo"}), dice=faces)
        state = stored_state(table)
        return state | {"Prompt": [prompt["data"] for prompt in state["Prompt"]]}

    assert after([21]) == after([1] * 21)


def test_a_cure_costs_medicine_and_counts_only_days_in_bed(table, gm):
    table.do(add_condition, ["bran"], Effect("Diseased"))
    table.set(table.character("bran"), gp=120)
    gm.send("cure", table.one(Condition).key, hit_dice=2, payer="bran", face=[1, 2, 2])
    gm.send("downtime", span=4)
    gm.send("downtime", span=9, busy="bran")
    assert (table.character("bran").gp, table.one(Condition).bed_rest) == (20, 1)
    gm.send("downtime", span=1)
    assert not table.all(Condition)


@pytest.mark.parametrize(("die", "left"), [(2, ["Broken left leg, set wrong"]), (3, [])])
def test_strong_magic_mends_a_limb(table, gm, die, left):
    break_a_leg(table, 8)
    gm.send("mend_limb", table.one(Wound).key, face=die)
    assert ([wound.name for wound in table.all(Wound)], table.all(Timer)) == (left, [])


def test_a_renamed_wound_heals_under_its_new_name(table, gm):
    break_a_leg(table, 1)
    gm.edit("correct", "wound", table.one(Wound).key, name="Sprained ankle")
    assert "Bran: Sprained ankle heals" in gm.open("calendar").text


def test_a_named_npc_heals_unseen(table, gm, alex):
    gm.edit("edit_npc", name="The Reeve", fights_as="Ogre")
    gm.send("add_foes", name="The Reeve", hp=20)
    reeve = table.one(Creature, name="The Reeve").key
    gm.send("hit_points", who=reeve, way="damage", pad=9)
    gm.send("end_fight", table.one(Fight).key, xp=0)
    gm.send("pass_time", span="1 day")
    gm.send("downtime", span=1, face=3)
    assert table.creature(reeve).hp == 16
    assert "Reeve" not in alex.open("log").text


def test_wages_and_upkeep_fall_due_and_whoever_cannot_pay_still_owes(db):
    table = Table(upkeep=7)
    gm, tam = (
        table.visitor(table.gm),
        table.do(hire, "bran", "fighter", 1, "Tam", {"wage": 500, "payday": 7}),
    )
    table.set(table.character("bran"), gp=30)
    gm.send("downtime", span=14)
    assert "52 gp is due" in gm.open("gm").text
    gm.send("pay_bills", table.one(Prompt).key)
    assert (table.character("bran").gp, table.character(tam.creature.key).gp - tam.gp) == (6, 10)
    assert "28 gp is due" in gm.open("gm").text


def test_the_calendar_shows_wounds_and_events_by_the_gms_months(table, gm, alex):
    gm.send("set_calendar", months="Thaw, 10\nBloom, 20", day=9, month="thaw", year=412)
    break_a_leg(table, 1)
    gm.edit("add_event", 2, name="The fair")
    page = alex.open("calendar").text
    assert all(
        words in page for words in ("6 Bloom, 412", "Bran: Broken left leg heals", "The fair")
    )
    gm.send("pass_time", span="1 day")
    assert table.log[-1] == "Today: The fair"
