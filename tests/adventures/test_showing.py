"""Nothing of a room reaches a player until the GM shows it."""

import pytest

from campaign.adventures.actions.moving import enter_room
from campaign.adventures.quotes import blocks_of
from campaign.adventures.text import laid_out
from campaign.core.actions.undo import undo
from campaign.journeys.actions.splitting import set_apart
from campaign.sessions.models import PlaySession
from campaign.sessions.recaps import draft
from tests.adventures.keyed import bring_in


@pytest.fixture
def rooms(table):
    rooms = bring_in(table.in_session())
    table.do(enter_room, rooms["Yard"].key)
    return rooms


@pytest.fixture
def who_sees(table, alex, bea):
    screens = {"alex": (alex, "play"), "bea": (bea, "play")}
    screens["tv"] = table.visitor(table.display), "display"
    return lambda words: [
        name for name, (seat, screen) in screens.items() if words in seat.send("live", screen).text
    ]


@pytest.mark.parametrize(
    ("text", "aloud"),
    [
        ("> A *low* room.\n> 3 skeletons & 5 gp.\n\nA trap.", ["A low room.\n3 skeletons & 5 gp."]),
        ("> One %%it is a mimic%% chest.\n\nOr:\n\n> Two\n> > doors", ["One chest.", "Two\ndoors"]),
        ("%%\n> For me alone.\n\nTruly.\n%%\n\n> For them.", ["For them."]),
        ("> %%Only a comment%%", []),
        ("`<blockquote>` is text.", []),
    ],
)
def test_what_a_quote_would_show(table, rooms, text, aloud):
    rooms["Yard"].text = text
    blocks = blocks_of(laid_out(table.records, table.gm, rooms["Yard"]))
    assert [each.aloud for each in blocks if each.aloud] == aloud


def test_words_and_the_title_are_shown_apart_and_each_is_taken_back(table, gm, rooms, who_sees):
    yard = rooms["Yard"].key
    assert who_sees("Weeds") == who_sees("Yard") == who_sees("The Mill") == []
    gm.send("read_aloud", yard, text="Weeds <b>grow</b>")
    line = table.last_deed
    assert (who_sees("Weeds &lt;b&gt;"), who_sees("Yard")) == (["alex", "bea", "tv"], [])
    gm.send("show_title", yard)
    assert who_sees("Yard") == ["alex", "bea", "tv"]
    gm.send("show_title", yard)
    gm.send("enter_room", rooms["Loft"].key)
    move = table.last_deed
    gm.send("withdraw_line", line)
    table.do(undo, move, [move])
    assert who_sees("Weeds") == who_sees("Yard") == []


def test_a_title_withdrawn_from_the_log_leaves_the_screens(table, gm, rooms, who_sees):
    gm.send("show_title", rooms["Yard"].key)
    gm.send("withdraw_line", table.last_deed)
    assert who_sees("Yard") == []


def test_a_hidden_scout_hears_alone(table, gm, rooms, who_sees):
    table.do(set_apart, ["bran"], "Scouts", hidden=True)
    gm.send("enter_room", rooms["Loft"].key, apart="Scouts")
    gm.send("read_aloud", rooms["Loft"].key, text="Sacks hang")
    gm.send("show_title", rooms["Loft"].key)
    assert who_sees("Sacks hang") == who_sees("Loft") == ["alex"]
    screen = gm.send("live", "gm").text
    assert "Weeds grow" in screen
    assert "Sacks hang from the beams" in screen


def test_the_recap_names_only_the_rooms_that_were_named(table, gm, rooms):
    gm.send("show_title", rooms["Yard"].key)
    for title in ("Loft", "Yard", "Sump"):
        gm.send("enter_room", rooms[title].key)
    rooms_part = "**Rooms**\n- The party comes to Yard.\n- The party explores 2 other rooms."
    assert rooms_part in draft(table.one(PlaySession))
