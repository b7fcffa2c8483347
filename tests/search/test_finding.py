import re

import pytest

from campaign.journal.saving import save_page
from campaign.npcs.actions.named import save_npc
from campaign.play.actions.options import change_options
from campaign.screens.topics import RULE_FOR
from tests.support.partials import panels_in
from tests.support.table import Table


def test_search_ignores_case_and_accents_everywhere(table, gm, alex):
    session = table.in_session().game.session_key
    save_page(table.gm, "inn", {"title": "Inn", "audience": "public", "body": "ÉCLAIR pastry"})
    table.do(save_npc, {"name": "Baker", "known": "Éclair", "revealed": True})
    table.give("bran", "Éclair")
    gm.edit("edit_session", session, recap="An éclair", published="on")
    gm.edit("edit_profile", "mira", description="Fond of an Eclair")
    gm.send("box", text="Ruling: one Éclair is a meal", to="everyone")
    page = alex.open("search", q="eCLAIR").text
    assert re.findall(r'<h2 class="section">([^<]+)', page) == [
        "Journal", "Characters", "Gear", "NPCs", "Sessions", "Rulings and events", "Log",
    ]  # fmt: skip


def test_wildcards_are_only_text(gm):
    gm.send("box", text="Nothing odd here", to="everyone")
    assert "Nothing matches" in gm.open("search", q="n%g _dd").text


def test_the_log_filters_by_session_character_and_kind(table, gm):
    gm.send("hit_points", who="bran", way="damage", pad=1)
    session = table.in_session().game.session_key
    gm.send("hit_points", who="bran", way="damage", pad=2)
    gm.send("hit_points", who="mira", way="damage", pad=3)
    gm.send("adjust_grit", "bran", more="")
    page = gm.open("history", session=session, character="bran", kind="Harm and healing").text
    assert (page.count('id="entry-'), "takes 2" in page) == (1, True)


@pytest.mark.parametrize(
    ("preset", "has", "lacks"),
    [
        (
            "grit_and_wounds",
            ("Table of Wounds", "26.67%", "22.48%", "Karl Druid"),
            "is unconscious and <b>dying",
        ),
        ("cyclopedia_house", ("death comes at turn 7", "Defense Roll"), "flagon"),
        ("dorms", ("15 points", "extra slots"), "1 Grit"),
        ("book", ("So do PCs",), "sunder"),
    ],
)
def test_the_rules_page_follows_the_options_and_has_every_anchor(db, preset, has, lacks):
    table = Table(preset)
    page = table.visitor(table.alex).open("rules").text
    assert all(words in page for words in (*has, *(f'id="{name}"' for name in RULE_FOR.values())))
    assert lacks not in page


def test_the_rules_of_bx_speak_of_no_other_games_parts(db):
    table = Table("bx")
    page = table.visitor(table.alex).open("rules").text
    others = ("Fatal Wound", "mystic", "druid", "Basic in every", "defense or save")
    assert [words for words in others if words in page] == []


def test_the_rules_page_lists_every_option_as_it_is_set(db):
    table = Table(wine=False, falling="plain", torch_turns=9)
    page = table.visitor(table.alex).open("rules").text
    rows = {"Wine": "Off", "Falling": "Plain", "Turns that a torch burns": 9}
    rows["Sunder shield"] = "On. Lose the shield instead of the HP"
    assert all(f"<td>{label}</td><td>{chosen}</td>" in page for label, chosen in rows.items())


def test_only_the_gms_jotted_ruling_joins_the_rules_dated(gm, alex):
    gm.send("box", text="RULING: rope frays", to="everyone", today="2030-02-03")
    alex.send("box", text="ruling: I win", to="everyone")
    page = alex.open("rules").text
    assert ("rope frays" in page, "3 Feb 2030" in page, "I win" in page) == (True, True, False)
    assert "rules/#own" in alex.open("log").text


def test_search_finds_the_rules_as_the_options_stand(db):
    def found(table):
        return table.visitor(table.alex).open("search", q="critical hit").text

    assert re.search(r'rules/#attacks">Attacking</a>.*natural 20', found(Table(critical_hits=True)))
    assert "natural 20 is a Critical" not in found(Table(critical_hits=False))


@pytest.mark.parametrize(
    ("line", "excerpt"),
    [
        ("## The **old** [[Inn|eel]] ![](picture:abc)", "The old eel"),
        ("- [ ] Buy an [eel](https://example.org)", "Buy an eel"),
        ("> [!note] An `eel`", "An eel"),
        ("| 1 | [[Eel\\|An eel]] | 2 *gp* |", "1 · An eel · 2 gp"),
        ("**a** " * 500 + "eel", "…" + "a " * 27 + "eel"),
    ],
)
def test_an_excerpt_has_no_markdown(table, alex, line, excerpt):
    save_page(table.gm, "inn", {"title": "Inn", "audience": "public", "body": f"First\n{line}"})
    assert f'<span class="soft">{excerpt}</span>' in alex.open("search", q="eel").text


def test_the_rules_pages_stream_follows_options_and_rulings(table, gm, alex):
    assert table.url("live", "rules") in alex.open("rules").text
    table.do(change_options, {"torch_turns": 9})
    gm.send("box", text="ruling: rope frays", to="everyone")
    panels = panels_in(alex.send("live", "rules"))
    assert "<td>Turns that a torch burns</td><td>9</td>" in panels["rulebook"]
    assert "rope frays" in panels["own"]
