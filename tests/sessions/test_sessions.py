import re

import pytest

from campaign.downtime.actions.treasure import find_treasure
from campaign.fights.models import Fight
from campaign.journeys.actions.road import travel_a_day
from campaign.npcs.actions.named import save_npc
from campaign.sessions.models import PlaySession, SessionNote
from campaign.tabletop.models import Creature


@pytest.fixture
def session(table):
    return table.in_session().game.session_key


def test_a_recap_is_drafted_from_what_the_table_saw_and_then_published(table, session, gm, alex):
    gm.send("add_foes", name="Ogre", hp=1, alias="Brute")
    gm.send("hit_points", who=table.one(Creature, name="Ogre").key, way="damage", pad=5)
    gm.send("end_fight", table.one(Fight).key, xp=10)
    table.do(find_treasure, "the *pit*", ["5 gp"], ["bran"])
    table.do(save_npc, {"name": "Aldith", "revealed": True})
    gm.send("mark_dead", "odo", cause="Rocks")
    assert "Brute" not in alex.open("session", session).text
    gm.edit("edit_session", session, published="on")
    page = alex.open("session", session).text
    assert all(
        words in page
        for words in ("Brute", "<li>Treasure from the *pit*", "Aldith", "Odo is dead", "Alex, Bea")
    )
    assert "Ogre" not in page


def test_a_recap_says_who_was_left_standing_of_those_that_were_seen(table, session, gm, alex):
    gm.send("add_foes", name="Ogre", count=2, hp=1, alias="Brute")
    gm.send("add_foes", name="Assassin", hp=9, hidden="on")
    gm.send(
        "hit_points", who=table.all(Creature, name__startswith="Ogre")[0].key, way="damage", pad=5
    )
    gm.send("end_fight", table.one(Fight).key, xp=0)
    gm.edit("edit_session", session, published="on")
    recap = "<li>The fight is over. Overcome: Brute · Still standing: Brute.</li>"
    assert recap in alex.open("session", session).text


def test_starting_shows_the_recap_the_prep_and_what_players_changed(table, session, gm, alex):
    gm.edit("edit_session", session, recap="We ran.")
    gm.edit("edit_session", prep="Rats tonight.")
    assert "Print the party" in gm.get(gm.send("end_session").url).text
    alex.send("purse", "bran", text="+500 gp found it")
    briefing = gm.get(gm.send("start_session").url).text
    assert all(words in briefing for words in ("Session 2", "We ran.", "Rats tonight.", "found it"))


def test_players_keep_their_own_notes(table, session, alex, bea):
    alex.send("add_session_note", session, text="Never again.")
    assert "Never again." in bea.open("session", session).text
    alex.send("session_note", table.one(SessionNote).key, text="")
    assert "Never again." not in bea.open("session", session).text


def test_the_charts_give_their_figures_as_text(table, session, gm, alex):
    gm.send("hit_points", who="bran", way="damage", pad=4)
    gm.send("hit_points", who="bran", way="damage", pad=5)
    gm.send("undo", table.last_deed)
    gm.send("hit_points", who="bran", way="heal", pad=1)
    alex.send("roll", "bran", "poison", face=3)
    alex.send("reroll", table.prompt("bran"), face=18)
    gm.send("box", text="d20", to="gm", face=7)
    page = alex.open("session", session).text
    assert "10 → 6 → 7" in page
    assert re.findall(r"(\d+) rolled, average ([\d.]+);", page) == [("2", "10.5")]


def test_the_paper_copy(table, gm):
    gm.edit("add_wound", "bran", span=9)
    gm.send("add_timer", label="The tide", span="3 turns")
    page = gm.open("paper_copy").text
    assert all(words in page for words in ("Day 1, 08:00", "9 days", "The tide", "<td>12</td>"))


def test_the_draft_has_public_notes_and_who_dropped(table, session, gm, alex):
    alex.send("box", text="We owe the miller!", to="everyone")
    gm.send("box", text="The miller lies", to="gm")
    gm.send("hit_points", who="mira", way="damage", pad=1)
    gm.send("hit_points", who="bran", way="damage", pad=10)
    page = gm.open("session", session).text
    assert "<li>Alex: We owe the miller!</li>" in page
    assert "<li>Bran drops.</li>" in page
    assert "miller lies" not in page
    assert "Mira takes" not in page


def test_the_draft_tells_of_a_journey_in_one_line(table, session, gm):
    for terrain in ("clear", "clear", "forest"):
        table.do(travel_a_day, terrain, dice=[6] * 40)
    (line,) = re.findall(r"<li>The party covers.*", gm.open("session", session).text)
    assert re.fullmatch(r"<li>The party covers \d+ miles in 3 days \(clear, forest\).</li>", line)


def test_the_draft_counts_only_the_days_of_downtime_that_passed(table, session, gm):
    gm.send("add_event", 4, name="Eclipse", day=4, secret="on", unit="day")
    gm.send("downtime", quick="2 weeks")
    gm.send("stop_clock")
    assert "<li>3 days of downtime.</li>" in gm.open("session", session).text


def numbers(table):
    return table.game.session_number, [each.number for each in table.all(PlaySession)]


def test_correcting_either_session_number_corrects_the_other(table, session, gm):
    gm.edit("edit_session", prep="Rats.")
    gm.edit("correct", "game", table.game.key, session_number=7)
    assert numbers(table) == (7, [7, 8])
    gm.edit("correct", "playsession", session, number=4)
    assert numbers(table) == (4, [4, 5])


def test_two_sessions_cannot_be_given_one_number(table, session, gm):
    gm.send("end_session")
    tonight = table.in_session().game.session_key
    for kind, key, change, cause in [
        ("game", table.game.key, {"session_number": 1}, "Session 1 has been played"),
        ("playsession", tonight, {"number": 1}, "Session 1 has been played"),
        ("playsession", session, {"number": 2}, "under way is number 2"),
    ]:
        assert cause in gm.edit("correct", kind, key, **change).text
    assert numbers(table) == (2, [1, 2])
