"""Random tables: rules with no trigger."""

import pytest

from campaign.journeys.actions.tables import save_table
from campaign.journeys.models import RandomTable
from rules.time import TURN
from tests.support.partials import panels_in


def make(table, gm, text, name="Omens", **more):
    gm.edit("edit_table", name=name, text=text, **more)
    return table.one(RandomTable, name=name).key


@pytest.mark.parametrize(
    ("text", "sent", "result"),
    [
        ("2d6\n4 or less Rain\n5-9 Fog\n10+ Sun", {"face": [6, 6], "modifier": "+9"}, "Sun"),
        ("2d6\n4 or less Rain\n5-9 Fog\n10+ Sun", {"face": [3, 3], "modifier": "−8"}, "Rain"),
        ("d66\n11-26 Rain\n31-46 Fog\n51-66 Sun", {"face": [3, 1]}, "Fog"),
        ("1d4!\n1-3 Rain\n5-7 Fog\n9+ Sun", {"face": [4, 4, 1]}, "Sun"),
        ("1 An orc, AC 5 [14]\n2 [A map](maps/a)", {"face": 1}, "An orc, AC 5 [14]"),
        ("When it rains\nEach dawn, a bell", {"face": 1}, "When it rains"),
        ("2d4 crows\nA bell", {"face": [1, 2, 3]}, "5 crows"),
    ],
)
def test_a_table_is_rolled(table, gm, text, sent, result):
    gm.send("roll_table", make(table, gm, text), **sent)
    assert table.log[-1] == f"Omens: {result}"


def test_a_table_calls_another_and_acts_on_someone(table, gm):
    make(table, gm, "1 A dart. [take 3 damage]\n2 A click.", "Traps")
    key = make(table, gm, "1 Dust.\n2 A tripwire. [roll Traps]")
    gm.send("roll_table", key, who="bran", face=[2, 1])
    assert table.creature("bran").hp == 7


def test_a_wandering_check_follows_a_table_into_another(table, gm):
    make(table, gm, "3 goblins", "Raiders")
    gm.send("use_table", make(table, gm, "1-2 [roll Raiders]"))
    gm.edit("options", wander_chance=6)
    gm.send("delve")
    gm.send("pass_time", span=f"{2 * TURN} rounds")
    assert table.prompts()[0].data["monster"]["name"] == "Goblin"


def test_a_pinned_table_is_on_the_gms_screen(table, gm):
    key = make(table, gm, "Rain\nFog")
    gm.send("pin_table", key, pin="")
    assert table.url("roll_table", key) in panels_in(gm.send("live", "gm"))["pinned"]
    gm.send("pin_table", key, unpin="")
    assert not panels_in(gm.send("live", "gm"))["pinned"]


def test_the_players_are_told_the_words_alone_and_once(table, gm, alex):
    gm.send("roll_table", make(table, gm, "A cold rain\nFog"), face=1)
    tell = table.url("tell_players", table.campaign.entries.last().key)
    assert all(tell in gm.open(page).text for page in ("gm", "tables"))
    assert "cold rain" not in alex.open("log").text
    gm.post(tell)
    seen = alex.open("log").text
    assert ("A cold rain" in seen, "Omens" in seen) == (True, False)
    assert "already" in gm.post(tell).text


def test_an_old_tables_brackets_stay_text_until_the_gm_says_otherwise(table, gm):
    text = "When in doubt\n## Traps\n1 A dart [take 3 damage]\n2 A note [torn]"
    key = table.do(save_table, {"name": "Old", "text": text, "runs_brackets": False}).key
    gm.edit("edit_table", key, name="Older")
    gm.send("roll_table", key, who="bran", face=1)
    assert (table.creature("bran").hp, table.log[-1]) == (10, "Bran: A dart [take 3 damage]")
    assert "Line 4" in gm.edit("edit_table", key, runs_brackets="on").text
    gm.edit("edit_table", key, runs_brackets="on", text="1 A dart [take 3 damage]\n2 A note")
    gm.send("roll_table", key, who="bran", face=1)
    assert table.creature("bran").hp == 7
