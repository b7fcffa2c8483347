import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaign.play.actions import help, wound_rolls
from campaign.play.actions.clock import pass_time, set_clock
from campaign.play.actions.harm import damage
from campaign.play.actions.rest import rest
from campaign.play.actions.wine import drink_wine
from campaign.tabletop.actions.conditions import add_condition
from campaign.tabletop.actions.timers import add_timer
from campaign.tabletop.models import Condition, Prompt, Timer
from rules.effects import Effect
from rules.refusal import Refusal
from rules.time import DAY, HOUR, TURN, describe_moment
from tests.support.reading import words
from tests.support.table import Table

pytestmark = pytest.mark.django_db


def test_timers_ring_in_order_and_ties_go_by_age(table):
    for label, span in (("late", 9), ("first", 5), ("second", 5)):
        table.do(add_timer, label, span)
    table.do(pass_time, TURN)
    assert table.log[-3:] == [f"Time is up: {label}" for label in ("first", "second", "late")]


def test_a_long_move_does_not_write_the_clock_each_morning(table):
    began = table.game.now
    with CaptureQueriesContext(connection) as queries:
        table.do(pass_time, 5 * DAY)
    assert table.game.now == began + 5 * DAY
    assert sum(each["sql"].startswith('UPDATE "core_game"') for each in queries) == 2


def test_one_long_step_and_many_short_ones_agree():
    def after(steps):
        table = Table(overnight_healing="natural")
        table.do(damage, ["bran", "mira"], "10")
        for key in ("bran", "mira"):
            table.do(wound_rolls.roll_wound, table.prompt(key), dice=[9, 3, 4])
        table.do(help.tend, "bran", "odo")
        table.do(add_condition, ["odo"], Effect("Cursed"), span=2 * DAY)
        for span in steps:
            table.do(pass_time, span, dice=[3])
        happened = table.campaign.entries.exclude(kind="play.time").order_by("pk")
        return [(entry.moment, entry.kind, entry.data) for entry in happened]

    assert after([3 * DAY]) == after([7, 53, 5 * TURN] + [HOUR] * 71)


def test_a_nights_rest_runs_to_morning_and_heals_fully_in_safety(table):
    table.do(damage, ["bran"], "7")
    table.do(rest, safe=False)
    assert (describe_moment(table.game.now), table.creature("bran").hp) == ("Day 2, 06:00", 3)
    table.do(rest, until_morning=False)
    assert (describe_moment(table.game.now), table.creature("bran").hp) == ("Day 2, 14:00", 10)


def test_natural_healing_is_1_each_morning_up_to_the_maximum():
    table = Table("book")
    table.do(damage, ["bran"], "7")
    table.do(rest)
    assert table.creature("bran").hp == 4
    table.do(pass_time, 21 * DAY)
    assert table.creature("bran").hp == 10


def test_wine_heals_intoxicates_and_comes_once_from_morning_to_morning(table):
    table.do(damage, ["bran"], "7")
    table.do(drink_wine, "bran", dice=[4], by=table.alex)
    table.do(damage, ["bran"], "3")
    assert (table.creature("bran").hp, table.one(Condition).saves) == (5, -1)
    table.do(pass_time, 6 * TURN)
    assert not table.all(Condition)
    with pytest.raises(Refusal, match="today's flagon"):
        table.do(drink_wine, "bran")
    table.do(rest, safe=False)
    table.do(drink_wine, "bran", dice=[6])
    assert table.creature("bran").hp == 10


def test_setting_the_clock_from_paper_keeps_the_time_left(table):
    table.do(add_timer, "Torch", 6 * TURN)
    table.do(set_clock, 200 * DAY, 30)
    assert (table.one(Timer).due - table.game.now, table.game.session_number) == (6 * TURN, 30)


def test_the_log_names_no_time_that_the_clock_has_not_reached(table, gm):
    table.do(damage, ["bran"], "10")
    for _ in range(2):
        gm.send("pass_time", span="1 turn")
    page = gm.open("gm").text
    assert "but the clock stops at Day 1, 08:00" in page
    assert "08:20" not in page
    gm.send("roll_wound", table.prompt("bran"), face=[9, 1, 1])
    assert "Time moves on 2 turns. to Day 1, 08:20" in words(gm.open("gm"))


@pytest.mark.parametrize(
    ("route", "data"),
    [("pass_time", {"span": "3 days"}), ("rest", {}), ("downtime", {"span": 3})],
)
def test_a_secret_timer_stops_the_clock_and_tells_only_the_gm(table, gm, alex, route, data):
    table.do(add_timer, "The ghoul wakes", HOUR, secret=True)
    gm.send(route, **data)
    assert describe_moment(table.game.now) == "Day 1, 09:00"
    page = gm.open("gm").text
    assert "time is up:</span> <b>The ghoul wakes" in page
    assert "clock stops at Day 1, 09:00" in page
    assert "ghoul" not in alex.open("play").text
    gm.send("dismiss", table.one(Prompt).key)
    assert table.game.now > DAY
    assert "ghoul" not in alex.open("play").text


def test_a_secret_timer_that_ends_a_move_does_not_hold_up_the_next(table, gm):
    table.do(add_timer, "The ghoul wakes", TURN, secret=True)
    for _ in range(2):
        gm.send("pass_time", span="1 turn")
    assert describe_moment(table.game.now) == "Day 1, 08:20"
    assert "time is up:" in gm.open("gm").text


@pytest.mark.parametrize("route", [("timer",), ("correct", "timer")])
def test_a_timer_made_secret_leaves_the_players_log(table, gm, alex, route):
    table.do(add_timer, "The ghoul wakes", HOUR)
    gm.edit(*route, table.one(Timer).key, secret="on")
    assert "ghoul" not in alex.open("play").text + alex.open("log").text


def test_a_condition_with_a_secret_end_stops_the_clock_too(table, gm):
    table.do(add_condition, ["bran"], Effect("Charmed"), span=HOUR)
    gm.edit("timer", table.one(Timer).key, secret="on")
    gm.send("pass_time", span="1 day")
    assert "time is up:</span> <b>Bran: Charmed" in gm.open("gm").text
    assert describe_moment(table.game.now) == "Day 1, 09:00"
