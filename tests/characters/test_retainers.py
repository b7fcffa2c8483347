import pytest

from campaign.characters.actions.retainers import hire
from campaign.characters.models import Character
from campaign.core.actions.corrections import correct, remove
from campaign.core.actions.undo import undo
from campaign.play.actions.clock import pass_time
from campaign.play.actions.dying import mark_dead
from campaign.tabletop.models import Creature, Timer
from rules.time import DAY


def hired(table, name, gp=30, days=30):
    terms = {"wage": gp * 100, "payday": days}
    return table.do(hire, "bran", "fighter", 1, name, terms).creature.key


def owed(table):
    """In gp, by who owes it."""
    bills = [bill for prompt in table.prompts() for bill in prompt.data["bills"]]
    return {b["who"]: sum(o["copper"] for o in bills if o["who"] == b["who"]) / 100 for b in bills}


def test_a_changed_wage_runs_from_the_change(table, gm, alex):
    alex.edit("terms", hired(table, "Tam"), wage="1 gp", payday=1)
    table.do(pass_time, 28 * DAY)
    assert "28 gp is due" in gm.open("gm").text


def test_the_days_served_are_owed_at_the_old_wage(table):
    tam = table.character(hired(table, "Tam", gp=60))
    table.do(pass_time, 10 * DAY + DAY // 2)
    table.do(correct, Character, tam.key, {"wage": 100, "payday": 1})
    assert owed(table) == {"Bran": 20}
    table.do(pass_time, DAY // 2)
    assert owed(table) == {"Bran": 21}


def test_an_older_payday_that_missed_a_change_of_terms_catches_up(table):
    tam = table.character(hired(table, "Tam"))
    table.do(pass_time, 5 * DAY)
    table.set(table.one(Timer), data={})
    table.set(tam, wage=100, payday=1)
    table.do(pass_time, 2 * DAY)
    assert owed(table) == {"Bran": 7}


def test_dismissal_on_the_eve_of_payday_still_costs(table, alex):
    tam = hired(table, "Tam")
    table.do(pass_time, 29 * DAY)
    alex.send("set_status", tam, status="retired")
    assert (owed(table), table.all(Timer)) == ({"Bran": 29}, [])


def test_a_wage_is_logged_in_coins(table, alex):
    alex.edit("terms", hired(table, "Tam"), wage="5 sp")
    assert table.log[-1] == "Tam's terms: wage is 5 sp"


@pytest.mark.parametrize("end", [(mark_dead, "bran", "Rocks"), (remove, Creature, "bran")])
def test_an_employer_who_is_gone_is_billed_nothing(table, end):
    hired(table, "Tam", gp=1, days=1)
    table.do(pass_time, 2 * DAY)
    table.do(*end)
    table.do(pass_time, 5 * DAY)
    assert (owed(table), table.all(Timer)) == ({}, [])


def test_after_a_death_the_player_goes_on_as_one_retainer_and_keeps_the_other(table, alex):
    tam, nell = hired(table, "Tam"), hired(table, "Nell", gp=1, days=1)
    table.do(mark_dead, "bran", "Rocks")
    assert "Play your retainer Tam" in alex.open("play").text
    assert alex.send("step_up", tam).headers["HX-Redirect"] == table.url("play", tam)
    assert "Take on Nell" in alex.open("sheet", tam).text
    alex.send("take_on", nell, tam)
    table.do(pass_time, 3 * DAY)
    assert owed(table) == {"Tam": 3}


def test_the_gm_moves_a_retainer_to_any_pc(table, gm, bea):
    tam, _ = hired(table, "Tam"), hired(table, "Nell")
    table.do(mark_dead, "bran", "Rocks")
    assert "New employer…" in gm.open("sheet", tam).text
    assert "Nell" not in gm.open("employ", tam).text
    gm.send("employ", tam, to="mira")
    assert "Serving Mira" in bea.open("sheet", tam).text


@pytest.mark.parametrize("status", ["benched", "retired"])
def test_retainers_rejoin_with_their_employer_unless_they_left_alone(table, alex, status):
    tam, nell = hired(table, "Tam"), hired(table, "Nell")
    alex.send("set_status", nell, status=status)
    alex.send("set_status", "bran", status=status)
    assert not table.character(tam).is_active
    alex.send("set_status", "bran")
    assert [table.character(key).is_active for key in (tam, nell)] == [True, False]


def test_nobody_is_benched_at_deaths_door(table, alex):
    table.set(table.creature("bran"), hp=-2, state="dying")
    assert "death" in alex.send("set_status", "bran", status="benched").text
    assert table.character("bran").is_active


def test_a_player_hires_nobody_above_their_own_level(table, alex):
    terms = {"class_key": "druid", "level": 1, "wage": "1", "payday": 1, "share": 50}
    assert "Druid 9 is above" in alex.send("hire", "bran", **terms).text
    assert len(table.all(Character)) == 3


@pytest.mark.parametrize("page", ["play", "sheet", "gear"])
def test_switching_character_stays_on_the_same_page(table, alex, page):
    link = f'href="{table.url(page, hired(table, "Tam"))}"'
    assert link in alex.open(page, "bran").context["panels"]["heading"]


def test_a_hidden_scouts_grave_is_hidden_too(table, alex, bea):
    table.set(table.creature("bran"), apart="Scouts", veiled=True)
    before = bea.open("roster").context["panels"]["roster"]
    table.do(mark_dead, "bran", "Rocks")
    assert bea.open("roster").context["panels"]["roster"] == before
    assert "Rocks" in alex.open("roster").text


def test_a_retainer_hired_by_a_hidden_scout_is_hidden_with_her(table, bea):
    table.set(table.creature("bran"), apart="Scouts", veiled=True)
    assert table.creature(hired(table, "Tam")).apart == "Scouts"
    assert "Tam" not in bea.open("play").text


def test_undoing_a_waiver_brings_back_no_bill_for_the_dead(table, gm):
    hired(table, "Tam", gp=1, days=1)
    table.do(pass_time, DAY)
    gm.send("dismiss", table.prompts()[0].key)
    waiver = table.last_deed
    table.do(mark_dead, "bran", "Rocks")
    table.do(undo, waiver, [waiver, table.last_deed])
    assert (owed(table), table.creature("bran").is_dead) == ({"Bran": 1}, False)
