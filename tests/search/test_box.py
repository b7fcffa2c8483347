"""What the GM's box makes of a line, and what Enter then does."""

import json
import re
from html import unescape

import pytest
from django.urls import resolve

from campaign.accounts.models import Knock
from campaign.core.commands import SOURCES, Go, Open
from campaign.core.fitting import Fit, fit
from campaign.fights.actions.staging import prepare_fight
from campaign.journal.saving import save_page
from campaign.journeys.actions.tables import save_table
from campaign.npcs.actions.named import save_npc
from campaign.play.actions.rolls import ask_for_roll
from campaign.play.rolls import Ask
from campaign.search.readings import read
from tests.support.server import ROOT

CHOSEN = re.compile(r'selected="true" data-way="(\w+)" data-url="([^"]*)" data-values="([^"]*)"')


def enter(gm, text, **more):
    """Do what the page does with the chosen reading."""
    way, url, values = map(unescape, CHOSEN.search(gm.open("box_readings", q=text).text).groups())
    return (
        gm.post(url, json.loads(values) | more)
        if way == "post"
        else gm.get(url, json.loads(values))
    )


@pytest.fixture
def stocked(table, gm):
    table.in_session().do(save_table, {"name": "Fumbles", "text": "Drops it\nTrips"})
    table.do(save_npc, {"name": "Mother Brine"})
    table.do(prepare_fight, {"name": "The guardroom"})
    save_page(table.gm, "inn", {"title": "Éowyn's Inn", "audience": "public", "body": "Ale."})
    enter(gm, "12 orcs")
    return table


@pytest.mark.parametrize(
    ("typed", "name", "found"),
    [
        ("WOLVES", "Wolf", Fit.EXACT),
        ("black bears", "Bear, Black", Fit.EXACT),
        ("end fight", "End the fight", Fit.EXACT),
        ("orc2", "Orc 2", Fit.EXACT),
        ("next tu", "Next turn", Fit.BEGUN),
        ("session", "End session", Fit.PART),
        *((slip, "Fumbles", Fit.TYPO) for slip in ("fumbels", "fmbles", "fumbbles", "fimble")),
        ("fimbels", "Fumbles", None),
        ("orc 1", "Orc 12", None),
        ("orc orc", "Orc chief", None),
        ("bran -1 grit", "Bran +1 Grit", None),
        ("?!", "Orc", None),
    ],
)
def test_how_words_fit_a_name(typed, name, found):
    assert fit(typed, name) == found


def test_what_enter_will_do(stocked):
    expected = {
        "fumbles": "Roll on Fumbles",
        " FUMBEL ": "Roll on Fumbles",
        "4 orcs": "Add 4 × Orc",
        "3 gobl": "Add 3 × Goblin",
        "bran -3": "Bran takes 3",
        "Bra−3": "Bran takes 3",
        "bran + 1d6+1": "Bran heals 1d6+1",
        "orc 1 -5": "Orc 1 takes 5",
        "bran grit +1": "Bran +1 Grit",
        "light": "Light",
        "2d6+1": "Roll 2d6+1",
        "roll d20": "Roll 1d20",
        "3d6 orcs wait here": "Roll 3d6 for orcs wait here in secret",
        "next turn": "Next turn",
        "3 turns": "Pass 3 turns",
        "rest": "Rest for the night",
        "har": "Harm",
        "end session": "End session",
        "undo": "Undo",
        "bestiary": "Bestiary",
        "eowyn": "Éowyn's Inn",
        "brine": "Mother Brine",
        "guardroom": "The guardroom",
        "troll": "Troll",
        "magic missle": "Magic Missile",
        "ruling: rope frays": "Rule: rope frays",
        "@ale Psst": "Whisper to Alex: Psst",
        "@all Boom": "Tell everyone: Boom",
        "@nobody Psst": "Note to yourself: @nobody Psst",
        "tell Alex about the duke": "Note to yourself: tell Alex about the duke",
        "4 orcs fled north": "Note to yourself: 4 orcs fled north",
        "note rest": "Note to yourself: rest",
    }
    found = {typed: read(stocked.records, typed) for typed in expected}
    assert {typed: each.commands[0].label for typed, each in found.items()} == expected
    assert not [typed for typed, each in found.items() if each.in_doubt]


def test_a_guess_that_could_do_harm_is_offered_and_not_chosen(stocked, gm):
    guesses = {
        "orc -5": "Orc 1 takes 5",
        "brna -3": "Bran takes 3",
        "b -3": "Bran takes 3",
        "next": "Next round",
        "next trun": "Next turn",
        "4 goblns": "Add 4 × Goblin",
        "@bae Psst": None,
    }
    for typed, label in guesses.items():
        page = gm.open("box_readings", q=typed).text
        if label:
            assert (label in page, CHOSEN.search(page)) == (True, None), typed
        else:
            assert "&quot;to&quot;: &quot;gm&quot;" in CHOSEN.search(page)[3]


def test_enter_does_it(stocked, gm):
    for text in ("bran -3", "bran +2", "next round", "mira away"):
        assert enter(gm, text).status_code == 204
    enter(gm, "fumbles", face=2)
    enter(gm, "2d6+1", face=[3, 4])
    assert [line for line in stocked.log if not line.startswith("Initiative")][-6:] == [
        "Bran takes 3",
        "Bran heals 2",
        "Time moves on 1 round",
        "Mira is away",
        "Fumbles: Trips",
        "GM rolls 2d6+1: 8",
    ]


def test_a_waiting_prompt_is_answered_by_its_buttons_name(table, gm):
    table.do(ask_for_roll, ["bran", "mira"], Ask("poison"))
    assert read(table.records, "success").in_doubt
    enter(gm, "roll for mira", face=19)
    enter(gm, "failure")
    assert table.log[-2:] == [
        "Mira saves against poison",
        "Bran fails to save against poison, by the GM's word",
    ]


def test_a_new_phone_is_let_in_by_name(table, gm):
    knock = Knock.objects.create(seat=table.alex)
    assert knock.code in gm.open("box_readings", q="allow").text
    enter(gm, "allow")
    assert Knock.objects.get().allowed


def test_every_button_on_the_gms_screen_has_a_name(stocked, gm):
    stocked.give("bran", "Torch")
    for text in ("enter a dungeon", "initiative", "odo -12"):
        enter(gm, text)
    page = gm.open("gm").text.partition('id="log"')[0]
    pressed = {resolve(url).url_name for url in re.findall(r'hx-(?:get|post)="([^"?]+)', page)}
    offered = [each for source in SOURCES for each in source(stocked.records, "undo")]
    routes = {each.route.partition("?")[0] for each in offered}
    named = {resolve(route).url_name if "/" in route else route for route in routes}
    assert len(pressed) > 30
    assert pressed - named == set()


def test_a_note_reaches_only_those_named(table, gm, alex, bea):
    for text in ("The duke lied", "@alex 2d6 rats follow you", "@all A gong sounds"):
        enter(gm, text)
    pages = [each.open("log").text for each in (gm, alex, bea)]
    seen = [[words in page for page in pages] for words in ("duke", ": 2d6 rats", "gong")]
    assert seen == [[True, False, False], [True, True, False], [True, True, True]]


def test_broken_dice_say_why_and_text_stays_text(gm):
    assert "at most 200 dice" in gm.open("box_readings", q="500d6").text
    assert "<img" not in gm.open("box_readings", q='"><img src=x>').text
    assert "at most 2000 characters" in enter(gm, "1+" * 2000).text


def test_the_answer_is_that_of_the_tap(table, gm):
    gm.post(table.url("box"), {"text": "Mine", "to": "gm"}, headers={"Tenfoot-Tap": "mine"})
    gm.send("box", text="Later", to="gm")
    page = gm.open("box_answer", "mine").text
    assert ("Mine" in page, "Later" in page) == (True, False)


def test_every_command_has_an_icon_and_a_route_that_takes_it(stocked, gm):
    offered = [each for source in SOURCES for each in source(stocked.records, "orc")]
    icons = {path.stem for path in (ROOT / "static" / "icons").iterdir()}
    assert {each.icon for each in offered} <= icons
    for each in {(each.way, each.route): each for each in offered}.values():
        url = each.route if "/" in each.route else stocked.url(each.route, *each.keys)
        if isinstance(each, Open | Go):
            page = gm.get(url, each.values)
            assert page.status_code == 200, each
            assert ("<html" in page.text) == isinstance(each, Go), each
