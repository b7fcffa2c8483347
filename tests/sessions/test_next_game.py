from datetime import UTC, date, datetime, timedelta

import icalendar
import pytest
from django.utils import timezone

from campaign.core.actions.undo import undo
from campaign.sessions.actions.start_and_end import end_session
from campaign.sessions.actions.writing import write_up_session
from campaign.sessions.models import NextGame
from tests.support.forms import shown_in

YEAR = date.today().year + 1
SUMMER = {"day": f"{YEAR}-07-10", "time": "19:30", "hours": 3, "zone": "America/Denver"}


@pytest.fixture
def planned(gm):
    assert gm.send("set_next_game", **SUMMER, place="Bea's; 2, High St").status_code == 204


def answer(table, visitor, word, **more):
    return visitor.send("reply", **{word: "", "for": table.one(NextGame).stamp}, **more)


def here(table):
    return [key for key in ("bran", "mira", "odo") if table.character(key).here]


def event(visitor):
    (found,) = icalendar.Calendar.from_ical(visitor.open("calendar_file").content).events
    return found


def test_the_date_is_read_in_the_gms_zone_and_saves_to_a_calendar(table, gm, alex, planned):
    table.do(write_up_session, "", {"prep": "SECRET"})
    first = event(alex)
    assert first.start == datetime(YEAR, 7, 11, 1, 30, tzinfo=UTC)
    assert (first.duration, first["location"]) == (timedelta(hours=3), "Bea's; 2, High St")
    assert "SECRET" not in alex.open("calendar_file").text
    assert "19:30 MDT" in alex.open("sessions").text
    assert shown_in(gm.open("set_next_game", zone="Asia/Tokyo"))["time"] == "10:30"
    gm.edit("set_next_game", time="20:00")
    assert (event(alex)["uid"], event(alex).start.hour) == (first["uid"], 2)


def test_the_week_after_is_offered_and_is_another_event(table, gm, alex, planned, monkeypatch):
    first = event(alex)
    monkeypatch.setattr(timezone, "now", lambda: first.end)
    assert alex.open("calendar_file").status_code == 404
    assert "The next game</a>" not in alex.open("play").text
    gm.edit("set_next_game")
    assert event(alex).start == first.start + timedelta(weeks=1)
    assert event(alex)["uid"] != first["uid"]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"day": "2001-01-01"}, "already passed"),
        ({"day": "9999-12-31"}, "Check the year"),
        ({"hours": 0}, "greater than or equal to 1"),
        ({"time": "soon"}, "valid time"),
    ],
)
def test_a_wrong_date_is_refused(table, gm, change, message):
    assert message in gm.send("set_next_game", **SUMMER | change).text
    assert table.all(NextGame) == []


def test_an_answer_marks_a_players_characters_and_retainers(table, gm, alex, bea, planned):
    table.set(table.character("odo"), employer=table.character("bran"))
    assert "Can't come" in alex.open("play").text
    answer(table, alex, "absent")
    assert here(table) == ["mira"]
    assert "Can't come" not in alex.open("play").text
    assert "cannot come" in bea.open("sessions").text
    assert answer(table, bea, "coming", seat=table.alex.key).status_code == 403
    answer(table, gm, "coming", seat=table.alex.key)
    assert here(table) == ["bran", "mira", "odo"]
    table.do(undo, table.last_deed)
    assert (here(table), table.one(NextGame).replies) == (["mira"], {table.alex.key: False})


def test_an_answer_at_the_table_waits_until_the_session_ends(table, alex, planned):
    table.in_session()
    answer(table, alex, "absent")
    assert "bran" in here(table)
    table.do(end_session)
    assert "bran" not in here(table)


def test_undoing_a_sessions_start_keeps_the_date_and_leaves_no_answer_waiting(table, gm, alex):
    start = table.in_session().last_deed
    gm.send("set_next_game", **SUMMER)
    answer(table, alex, "absent")
    table.do(undo, start, [table.last_deed])
    game = table.one(NextGame)
    assert (game.starts.year, game.replies, game.unmarked) == (YEAR, {}, [])


def test_a_new_date_asks_again_and_a_new_place_does_not(table, gm, alex, planned):
    stale = table.one(NextGame).stamp
    answer(table, alex, "absent")
    gm.edit("set_next_game", place="Online")
    assert "bran" not in here(table)
    gm.edit("set_next_game", time="18:00")
    assert ("bran" in here(table), table.one(NextGame).replies) == (True, {})
    assert "has changed" in alex.send("reply", absent="", **{"for": stale}).text
    gm.send("call_off_game")
    assert "Set the next game" in gm.open("sessions").text
