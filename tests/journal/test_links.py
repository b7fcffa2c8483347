import re

import pytest

from campaign.npcs.actions.named import save_npc
from tests.journal.writing import text_of, write


@pytest.mark.parametrize("bar", ["|", "\\|"])
def test_a_link_with_other_words_stays_in_its_cell_and_leads_back(gm, bar):
    inn = write(gm, "Inn")
    key = write(gm, "Rooms", f"| A | B |\n|-|-|\n| [[Inn{bar}the inn]] | 3 goblins |")
    assert f'{inn}/">the inn</a></td>\n<td>3 goblins</td>' in text_of(gm, key)
    assert "Rooms" in gm.open("journal_page", inn).text


@pytest.mark.parametrize(
    ("link", "ending"),
    [
        ("[[Saltby#The Docks|the docks]]", '#on-the-docks">the docks'),
        ("[[Saltby#Town#The Docks]]", '#on-the-docks">Salt Bay › The Docks'),
        ("[[Places/Coast/Saltby]]", '">Salt Bay'),
        ("![[Saltby#^a1b2]]", '">Salt Bay'),
        ("[docks](Places/Saltby.md#The%20Docks)", '#on-the-docks">docks'),
    ],
)
def test_a_link_to_a_heading_or_through_a_folder_leads_there_after_a_rename(gm, link, ending):
    town, key = write(gm, "Saltby", "## The Docks"), write(gm, "Rumors", link)
    gm.edit("edit_page", town, title="Salt Bay")
    assert f"{town}/{ending}</a>" in text_of(gm, key)
    assert 'id="on-the-docks"' in text_of(gm, town)
    assert "Rumors" in gm.open("journal_page", town).text


def test_a_title_may_hold_the_marks_of_a_heading_or_a_folder(gm):
    write(gm, "Room")
    keys = [write(gm, "Room #3"), write(gm, "Either/Or")]
    text = text_of(gm, write(gm, "Key", "[[Room #3]] [[Either/Or]]"))
    assert re.findall(r'(\w+)/">', text) == keys


def test_links_in_a_recap_a_note_and_a_ruling_follow_a_rename(table, gm, alex):
    session = table.in_session().game.session_key
    inn, npc = write(gm, "Inn"), table.do(save_npc, {"name": "Wat", "revealed": True}).key
    gm.edit("edit_session", session, recap="At the [[Inn]]", published="on")
    alex.send("add_session_note", session, text="Ask [[Wat]]")
    gm.send("box", text="ruling: no fights in the [[Inn]]", to="everyone")
    gm.edit("edit_page", inn, title="The Eel")
    table.do(save_npc, {"name": "Walter"}, npc)
    write(gm, "Inn")
    page = alex.open("session", session).text
    assert (f'{inn}/">The Eel</a>' in page, f'{npc}/">Walter</a>' in page) == (True, True)
    assert f'{inn}/">The Eel</a>' in alex.open("rules").text


def test_a_name_that_was_dropped_leads_nowhere_when_it_is_written_later(gm, alex):
    gm.edit("edit_page", write(gm, "Vampire", audience="gm"), title="Count", audience="public")
    assert "<p>Vampire</p>" in text_of(alex, write(alex, "Guess", "[[Vampire]]"))


def test_numbers_in_titles_sort_as_numbers(gm):
    titles = ["1. Gate", "2. Hall", "10. Crypt", "11. Well", "Room 9", "room 12"]
    for title in reversed(titles):
        write(gm, title, "[[1. Gate]]")
    assert re.findall(r'class="name"[^>]*>([^<]+)', gm.open("journal").text) == titles
    assert gm.open("suggest_links", q="room").json()["names"] == titles[-2:]
