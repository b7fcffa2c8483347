import re

import pytest

from campaign.characters.models import Homebrew, Item, KnownSpell, Stash
from campaign.downtime.models import Calendar, Event
from campaign.journeys.actions.tables import save_table
from campaign.journeys.models import RandomTable
from tests.characters.test_paper import PAPER
from tests.support.forms import shown_in


def question_in(response):
    return re.search(r'<input[^>]* name="(\w+-[0-9a-f]{13})"', response.text)[1]


@pytest.mark.parametrize(
    ("route", "kinds"),
    [
        (["find_treasure"], ["hoard"]),
        (["edit_table"], ["table"]),
        (["set_calendar"], ["months"]),
        (["add_gear", "bran"], ["gear"]),
        (["add_item", "bran"], ["spells"]),
        (["add_spells", "bran"], ["spells"]),
        (["from_paper"], ["gear", "spells"]),
        (["copy_entry", "class"], ["levels"]),
    ],
)
def test_every_box_to_paste_into_has_a_preview(gm, route, kinds):
    assert re.findall(r'data-reads="kind=(\w+)', gm.open(*route).text) == kinds


def test_a_preview_says_what_was_read_and_saves_nothing(table, gm):
    url, log = table.url("read_paste") + "?kind=hoard&name=lines", table.log
    shown = gm.post(url, {"lines": "400 sp and 4 <b>zircons worth 20 gp each\nRuby worth 5"}).text
    for words in ("120 XP", "400 sp", "&lt;b&gt;zircons × 4", "needs a coin", "1 to settle"):
        assert words in shown
    assert table.log == log


def test_a_question_holds_up_saving_until_it_is_answered(table, gm):
    asked = gm.send("find_treasure", lines="3 garnets, 50 gp", who="bran")
    assert (asked.status_code, table.all(Item)) == (422, [])
    assert shown_in(asked)["lines"] == "3 garnets, 50 gp"
    gm.send("find_treasure", **shown_in(asked) | {question_in(asked): "each"})
    assert table.log[-1] == "Treasure: Garnets × 3, 50 gp each"


def test_what_is_left_out_is_shown_before_the_rest_is_saved(table, gm):
    shown = gm.send("find_treasure", lines="The lid is trapped. 20 gp", who="bran")
    assert (shown.status_code, "Left out" in shown.text, table.all(Stash)) == (422, True, [])
    assert gm.send("find_treasure", **shown_in(shown)).status_code == 204
    assert table.log[-1] == "Treasure: 20 gp"


def test_a_table_keeps_its_answer(table, gm):
    asked = gm.edit("edit_table", name="Road", text="1-4 ogres\n2-8 goblins")
    gm.send("edit_table", **shown_in(asked) | {question_in(asked): "counts"})
    page = gm.open("tables").text
    assert ("1d2" in page, "2-8 goblins" in page, 'class="error"' in page) == (True, True, False)


def test_a_table_that_needs_no_answer_is_kept_as_typed(table, gm):
    text = "## Finds\n* Chalk\n* Twine"
    gm.edit("edit_table", name="Pockets", text=text)
    assert table.one(RandomTable).text == text


@pytest.mark.parametrize("text", ["2 orcs\n5 wolves\n12 rats", "2d600\n1 a\n2 b"])
def test_a_doubtful_table_that_is_already_stored_still_rolls(table, gm, text):
    row = table.do(save_table, {"name": "Old", "text": "a"})
    table.set(row, text=text)
    assert gm.send("roll_table", row.key).status_code == 204
    assert "Last rolled" in (page := gm.open("tables").text)
    assert 'class="error"' in page


def test_records_takes_no_doubtful_table(table, gm):
    row = table.do(save_table, {"name": "Old", "text": "a"})
    refused = gm.edit("correct", "randomtable", row.key, text="1-4 ogres\n2-8 goblins")
    assert ("Random tables" in refused.text, table.one(RandomTable).text) == (True, "a")


def test_a_paper_sheets_gear_is_asked_about(table, gm):
    asked = gm.send("from_paper", **PAPER, gear="Salve (3)\n1 week of iron rations\nArrows: 0")
    gm.send("from_paper", **shown_in(asked) | {question_in(asked): "charges"})
    items = [(each.name, each.quantity, each.charges) for each in table.all(Item)][-2:]
    assert items == [("Salve", 1, 3), ("Iron rations (day)", 7, None)]


def test_a_spell_on_no_list_takes_the_level_that_it_is_listed_under(table, gm):
    table.set(table.character("bran"), class_key="magic_user")
    gm.send("add_spells", "bran", lines="Level 3: Zap")
    assert [(each.name, each.level) for each in table.all(KnownSpell)] == [("Zap", 3)]


def test_a_class_table_must_agree_with_the_hit_die(table, gm):
    levels = "Level|XP|HD|THAC0|Save\n1|0|1d12|19|14"
    assert "rolls a d12" in gm.edit("copy_entry", "class", name="Brute", levels=levels).text
    gm.edit("copy_entry", "class", name="Brute", levels=levels, hit_die="12")
    assert table.one(Homebrew).entry.levels[0].saves == (14,) * 5


def test_months_from_a_table(table, gm):
    gm.edit("set_calendar", months="| Days | Month |\n|-|-|\n| 30 | Thaw |")
    assert table.one(Calendar).data["months"] == [["Thaw", 30]]
    assert "Thaw, year 1" in gm.open("calendar").text


def test_with_no_calendar_days_are_only_numbered(gm):
    gm.edit("add_event", 2, name="Fair")
    page = gm.open("calendar").text
    assert (">Day 2<" in page, "Days 1 to 28" in page, "Month 1" in page) == (True, True, False)


def test_an_event_made_secret_leaves_the_players_calendar(table, gm, alex):
    gm.edit("add_event", 2, name="Eclipse")
    assert "Eclipse" in alex.open("calendar").text
    gm.edit("edit_event", table.one(Event).key, secret="on")
    assert "Eclipse" not in alex.open("log").text + alex.open("calendar").text
