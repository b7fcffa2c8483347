import pytest

from campaign.downtime.models import Event
from campaign.play.actions.clock import pass_time
from campaign.tabletop.actions.timers import add_timer
from campaign.tabletop.models import Timer
from rules.almanac import Almanac
from rules.time import DAY, HOUR, TURN, WEEK

# Days 1 to 31, 32 to 59 and 60 to 89, and then Frost again.
ALMANAC = Almanac((("Frost", 31), ("Thaw", 28), ("Seed", 30)))


@pytest.mark.parametrize(
    ("first", "every", "unit", "days"),
    [
        (3, 10, "day", [3, 13, 23, 33]),
        (3, 2, "week", [3, 17, 31, 45]),
        (5, 1, "month", [5, 36, 64, 94]),
        (31, 1, "month", [31, 59, 89, 120]),
        (5, 2, "month", [5, 64, 125, 183]),
        (40, 1, "year", [40, 129, 218, 307]),
    ],
)
def test_the_days_on_which_something_recurs(first, every, unit, days):
    for since in range(1, days[-1] + 1):
        assert ALMANAC.next_time(first, every, unit, since) == min(d for d in days if d >= since)


def test_a_season_of_market_days_is_one_line_of_the_log(table, gm):
    gm.send("add_event", 2, name="Market", day=2, every=1, unit="week")
    table.do(pass_time, 12 * WEEK)
    assert "events on the calendar" in gm.open("gm").text


def test_an_event_comes_round_on_the_calendar_and_in_the_log(table, gm, alex):
    gm.send("add_event", 2, name="Market", day=2, every=1, unit="week")
    month = alex.open("calendar").context
    assert [day for _, day, marks in month["days"] if marks] == [2, 9, 16, 23]
    assert [day for _, day, _ in month["coming"]] == [2]
    table.do(pass_time, 2 * WEEK)
    assert table.campaign.entries.filter(kind="downtime.today").count() == 2
    assert "in 1 day" in gm.open("gm").text
    gm.edit("edit_event", table.one(Event).key, every="")
    assert alex.open("calendar").context["coming"] == []


def rings(table):
    lines = table.campaign.entries.filter(kind="tabletop.timer_due").order_by("pk")
    return [line.data["times"] for line in lines]


def test_a_timer_repeats_until_it_is_told_not_to(table, gm):
    gm.send("add_timer", label="Rent", span="1 week", repeats="on")
    table.do(pass_time, 3 * WEEK + DAY)
    assert (rings(table), table.one(Timer).due - table.game.now) == ([1, 1, 1], 6 * DAY)
    gm.edit("timer", table.one(Timer).key, every="")
    table.do(pass_time, 3 * WEEK)
    assert (rings(table), table.all(Timer)) == ([1, 1, 1, 1], [])


def test_a_quick_timer_takes_a_line_a_day(table):
    table.do(add_timer, "Drip", 1, repeats=True)
    table.do(pass_time, WEEK)
    assert sum(rings(table)) == WEEK
    assert len(rings(table)) <= 8
    assert table.one(Timer).due == table.game.now + 1


def test_a_secret_timer_stops_the_clock_each_time_with_the_others_in_step(table, gm):
    start = table.game.now
    table.do(add_timer, "Drip", TURN, repeats=True)
    table.do(add_timer, "The patrol", HOUR, secret=True, repeats=True)
    table.do(pass_time, DAY)
    for hours in (1, 2):
        assert table.game.now == start + hours * HOUR
        assert table.one(Timer, label="Drip").due == table.game.now + TURN
        gm.send("dismiss", table.prompts()[0].key)
