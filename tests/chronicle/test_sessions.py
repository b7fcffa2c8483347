import re

import pytest

from campaign.downtime.actions.treasure import find_treasure
from campaign.fights.models import Fight
from campaign.npcs.actions.named import save_npc
from campaign.sessions.models import SessionNote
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
