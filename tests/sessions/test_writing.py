"""Recaps, prep and notes: no undo, second tab or slip destroys them."""

import re

import pytest

from campaign.core.actions.undo import undo
from campaign.core.undo import standing
from campaign.sessions.models import LONGEST_TEXT, PlaySession, SessionNote
from tests.support.forms import shown_in


@pytest.fixture
def session(table):
    return table.in_session().game.session_key


def undo_with_all_after(table, kind):
    deeds = [deed.entry for deed in standing(table.campaign).order_by("version")]
    last = next(entry for entry in reversed(deeds) if entry.kind == kind)
    table.do(undo, last.key, [entry.key for entry in deeds])


def test_undoing_a_sessions_end_keeps_its_published_recap(table, session, gm, alex):
    gm.send("end_session")
    gm.edit("edit_session", session, recap="We ran.", published="on")
    undo_with_all_after(table, "play.session_ended")
    assert table.game.session_key == session
    assert "We ran." in alex.open("session", session).text
    assert "We ran." in alex.open("search", q="ran").text


def test_undoing_a_clock_move_keeps_prep_and_notes_and_does_not_ask(table, session, gm, alex):
    gm.send("pass_time", span="1 turn")
    move = table.last_deed
    gm.edit("edit_session", prep="Rats next week.")
    gm.edit("edit_session", session, prep="Bats tonight.")
    alex.send("add_session_note", session, text="Never again.")
    assert gm.send("undo", move).status_code == 204
    assert "Rats next week." in gm.open("edit_session").text
    page = gm.open("session", session).text
    assert "Bats tonight." in page
    assert "Never again." in page


def test_undoing_a_sessions_start_keeps_its_writing_for_when_it_starts(table, session, gm, alex):
    gm.edit("edit_session", session, recap="We ran.")
    gm.edit("edit_session", prep="Rats next week.")
    alex.send("add_session_note", session, text="Never again.")
    undo_with_all_after(table, "play.session_started")
    assert table.url("session", session) in gm.open("sessions").text
    assert all(words in gm.open("session", session).text for words in ("We ran.", "Never again."))
    assert table.in_session().game.session_key == session
    assert "Never again." in alex.open("session", session).text
    assert shown_in(gm.open("edit_session"))["prep"] == "Rats next week."


def test_undoing_the_start_of_a_blank_session_leaves_nothing(table, session):
    undo_with_all_after(table, "play.session_started")
    assert not table.all(PlaySession)


@pytest.mark.parametrize("line_break", ["\n", "\r\n"])
def test_a_recap_saved_from_two_tabs_keeps_both_edits(table, session, gm, line_break):
    gm.edit("edit_session", session, recap="One\nTwo\nThree")
    tab = shown_in(gm.open("edit_session", session))
    tab["initial-recap"] = tab["initial-recap"].replace("\n", line_break)
    for lines in (["One!", "Two", "Three"], ["One", "Two", "Three?"]):
        gm.send("edit_session", session, **tab | {"recap": line_break.join(lines)})
    assert table.one(PlaySession).recap == "One!\nTwo\nThree?"


def test_publishing_from_a_stale_tab_does_not_put_the_draft_back(table, session, gm):
    gm.send("box", text="The door is oak.", to="everyone")
    tab = shown_in(gm.open("edit_session", session))
    gm.edit("edit_session", session, recap="We ran.")
    gm.send("edit_session", session, **tab | {"published": "on"})
    assert table.one(PlaySession).recap == "We ran."


def test_prep_begun_in_two_tabs_goes_to_its_session_though_that_has_started(table, gm):
    tab = shown_in(gm.open("edit_session"))
    gm.send("edit_session", **tab | {"prep": "Rats"})
    table.in_session()
    gm.send("edit_session", **tab | {"prep": "Bats"})
    assert table.one(PlaySession).prep == "Rats\nBats"


def test_a_merge_that_is_too_long_comes_back_with_the_typing(table, session, gm):
    tab, half = shown_in(gm.open("edit_session", session)), LONGEST_TEXT // 2 + 1
    gm.send("edit_session", session, **tab | {"prep": "a" * half})
    answer = gm.send("edit_session", session, **tab | {"prep": "b" * half})
    assert "Take out 3," in answer.text
    assert shown_in(answer)["prep"] == "b" * half


def test_a_note_changed_by_two_people_keeps_both_changes(table, session, gm, alex):
    alex.send("add_session_note", session, text="One\nTwo")
    note = table.one(SessionNote).key
    tab = shown_in(alex.open("session_note", note))
    gm.edit("session_note", note, text="One!\nTwo")
    alex.send("session_note", note, **tab | {"text": "One\nTwo?"})
    assert table.one(SessionNote).text == "One!\nTwo?"


def test_an_earlier_version_can_be_read_and_brought_back(table, session, gm):
    gm.edit("edit_session", session, recap="We ran.")
    gm.edit("edit_session", session, recap="x")
    where = ("playsession", session, "recap")
    assert table.url("versions", *where) in gm.open("edit_session", session).text
    page = gm.open("versions", *where).text
    assert "We ran." in page
    gm.send("versions", *where, version=re.search(r'name="version" value="(\w+)"', page)[1])
    assert "We ran." in gm.open("session", session).text
    assert "<p>x</p>" in gm.open("versions", *where).text


def test_a_player_gets_back_what_they_replaced_but_not_what_the_gm_cut(table, session, gm, alex):
    alex.send("add_session_note", session, text="Mine")
    note = table.one(SessionNote).key
    where = ("sessionnote", note, "text")
    alex.edit("session_note", note, text="Second")
    gm.edit("session_note", note, text="Second\nThe duke did it")
    alex.edit("session_note", note, text="Third\nThe duke did it")
    hidden = re.search(r'name="version" value="(\w+)"', alex.open("versions", *where).text)[1]
    gm.edit("session_note", note, text="Third")
    page = alex.open("versions", *where).text
    assert "Mine" in page
    assert "duke" not in page
    assert alex.send("versions", *where, version=hidden).status_code == 409
    assert "duke" in gm.open("versions", *where).text


def test_a_ruling_outlives_a_clock_move_and_its_words_outlive_its_own_undoing(table, gm):
    gm.send("pass_time", span="1 turn")
    move = table.last_deed
    gm.send("box", text="ruling: Oil burns twice.", to="everyone")
    ruling = table.last_deed
    gm.send("undo", move)
    assert "Oil burns twice." in gm.open("rules").text
    gm.send("undo", ruling)
    assert "Oil burns twice." not in gm.open("rules").text
    assert "Oil burns twice." in gm.open("stray_writing").text
    gm.send("redo", table.campaign.entries.last().key)
    assert "Oil burns twice." in gm.open("rules").text
    assert "Oil burns twice." not in gm.open("stray_writing").text


def test_text_that_the_gm_emptied_does_not_come_back_from_an_open_tab(table, session, gm):
    gm.edit("edit_session", session, prep="The duke did it")
    tab = shown_in(gm.open("edit_session", session))
    gm.edit("edit_session", session, prep="")
    gm.send("edit_session", session, **tab | {"prep": "The duke did it\nRats"})
    assert table.one(PlaySession).prep == "Rats"


def test_the_gms_comments_reach_no_player_and_survive_their_edits(table, session, gm, alex):
    gm.edit("edit_session", session, recap="We ran. %%zorn%%", published="on")
    gm.send("box", text="ruling: Oil burns. %%zorn%%", to="everyone")
    alex.send("add_session_note", session, text="A lie")
    note = table.one(SessionNote).key
    gm.edit("session_note", note, text="%%zorn%% A lie")
    alex.edit("session_note", note, text="A big lie")
    pages = [("session", session), ("session_note", note), ("log",), ("rules",)]
    for where in [*pages, ("versions", "sessionnote", note, "text")]:
        assert "zorn" not in alex.open(*where).text, where
    assert "Nothing matches" in alex.open("search", q="zorn").text
    assert table.one(SessionNote).text.replace(" ", "") == "%%zorn%%Abiglie"
