"""Writing rules on the Rules page."""

import re
from html import unescape

import pytest

from campaign.core.actions.undo import undo
from campaign.core.models import Version
from campaign.house_rules.models import HouseRule
from campaign.house_rules.sharing import whole_set
from campaign.journeys.actions.tables import save_table
from campaign.journeys.models import RandomTable
from campaign.tabletop.models import Timer
from rules.house.sharing import Shared, read_set, write_set
from tests.house_rules import playing
from tests.properties.world import stored_state
from tests.support.forms import shown_in
from tests.support.reading import words
from tests.support.table import Table

SLIP = "When a PC fumbles\nRoll 1d6\n1-3 You slip. [prone 1 round]\n5-6 You recover."
SWIG = "Button for a PC\nDown the hatch.\n[heal 1d4]\nYou cough."


def write(table, gm, name="Swig", text=SWIG, **more):
    gm.edit("edit_rule", name=name, text=text, **more)
    return table.all(HouseRule)[-1]


def titles(visitor):
    return re.findall(r'id="rule-\w+".*?<h3[^>]*>\s*([^<]*?)\s*<', visitor.open("rules").text, re.S)


def test_a_rule_is_read_back_with_its_odds_and_its_gap(table, gm):
    said = words(gm.send("read_back", name="Slips", text=SLIP))
    assert all(part in said for part in ("a natural 1", "You slip", "50%", "33.3%", "for 4"))
    assert table.all(HouseRule) == []


def test_an_unknown_word_is_refused_with_its_line_and_the_text_is_kept(table, gm):
    text = "Button for a PC\n\n[stuned 1 round]"
    refused = gm.edit("edit_rule", name="Daze", text=text)
    assert refused.status_code == 422
    assert re.search(r"Line 3: .*stuned.*stunned", words(refused))
    assert (shown_in(refused)["text"], table.all(HouseRule)) == (text, [])


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("", SWIG, "Give it a name"),
        ("Swig", " ", "Write the rule"),
        ("", f"# {'x' * 81}\n{SWIG}", "at most 80"),
        ("Swig", "x" * 500_001, "at most 500,000"),
    ],
    ids=["no name", "no text", "long name", "long text"],
)
def test_a_rule_is_refused_for(table, gm, name, text, cause):
    assert cause in gm.edit("edit_rule", name=name, text=text).text
    assert table.all(HouseRule) == []


@pytest.mark.parametrize("title", ["# Nip", "#Nip", "### Nip", "**Nip**", "Nip:", "# Ours\n## Nip"])
def test_a_pasted_title_names_the_rule(table, gm, title):
    assert write(table, gm, "", f"\r\n{title}\r\n{SWIG}").text == f"# Nip\n{SWIG}"


def test_trying_a_rule_changes_nothing(table, gm):
    before, log = stored_state(table), table.log
    tried = gm.send("try_it", name="Doom", text="Button for a PC\n[take 3 damage]", who="mira")
    assert "Mira takes 3" in words(tried)
    assert (stored_state(table), table.log) == (before, log)
    assert "Line 2" in gm.send("try_it", name="Doom", text="Button for a PC\n[blorp]").text


def test_players_read_only_the_public_rules_that_are_on(table, gm, alex):
    write(table, gm, "Swig")
    write(table, gm, "Zymurgy", secret="on")
    off = write(table, gm, "Zither")
    gm.send("switch_rule_off", off.key)
    assert (titles(gm), titles(alex)) == (["Swig", "Zymurgy", "Zither"], ["Swig"])
    for query, found in (("hatch", 1), ("zymurgy", 0), ("zither", 0)):
        assert alex.open("search", q=query).text.count("#rule-") == found
    assert gm.open("search", q="zymurgy").text.count("#rule-") == 1
    gm.send("switch_rule_on", off.key)
    assert titles(alex) == ["Swig", "Zither"]


def test_rules_are_reordered_and_that_is_logged_and_undone(table, gm):
    *_, last = (write(table, gm, name) for name in "ABC")
    gm.send("move_rule_up", last.key)
    assert (titles(gm), table.log[-1]) == (list("ACB"), "The house rule C is moved up")
    table.do(undo, table.last_deed)
    assert "already last" in gm.send("move_rule_down", last.key).text
    write(table, gm, "D")
    assert titles(gm) == list("ABCD")


def test_a_tie_to_something_unknown_names_the_nearest(table, gm):
    said = words(gm.send("read_back", name="Swig", text=SWIG, tie="class", tied_to="Figther"))
    assert "Did you mean Fighter?" in said
    assert "Name the item" in gm.edit("edit_rule", name="Swig", text=SWIG, tie="item").text
    rule = write(table, gm, tie="class", tied_to="Fighter")
    gm.edit("edit_rule", rule.key, tie="")
    assert (table.one(HouseRule).tie, table.one(HouseRule).tied_to) == ("", "")


def test_two_tabs_that_change_different_lines_both_count(table, gm):
    key = write(table, gm).key
    opened = shown_in(gm.open("edit_rule", key))
    gm.send("edit_rule", key, **opened | {"name": "Gulp", "secret": "on"})
    gm.send("edit_rule", key, **opened | {"text": SWIG.replace("1d4", "1d6")})
    rule = table.one(HouseRule)
    assert (rule.text, rule.secret) == ("# Gulp\n" + SWIG.replace("1d4", "1d6"), True)


def test_two_tabs_that_change_one_line_are_shown_both_before_either_runs(table, gm):
    key = write(table, gm).key
    opened = shown_in(gm.open("edit_rule", key))
    gm.send("edit_rule", key, **opened | {"text": SWIG.replace("1d4", "1d6")})
    clash = gm.send("edit_rule", key, **opened | {"text": SWIG.replace("1d4", "1d8")})
    assert "[heal 1d6]\n[heal 1d8]" in shown_in(clash)["text"]
    assert "1d8" not in table.one(HouseRule).text
    gm.send("edit_rule", key, **shown_in(clash) | {"text": SWIG.replace("1d4", "1d8")})
    assert table.one(HouseRule).text == "# Swig\n" + SWIG.replace("1d4", "1d8")


def test_editing_undo_and_the_trash_lose_no_writing(table, gm):
    key, added = write(table, gm).key, table.last_deed
    gm.edit("edit_rule", key, text=SLIP)
    assert table.log[-1] == "The house rule Swig is changed"
    gm.send("remove", "houserule", key)
    gm.send("bring_back", "houserule", key)
    assert table.one(HouseRule, removed=False).text.endswith(SLIP)
    table.do(undo, added, [entry.key for entry in table.campaign.entries.all()])
    assert table.all(HouseRule) == []
    assert [each.text for each in table.all(Version)] == [f"# Swig\n{SWIG}", f"# Swig\n{SLIP}"]


def test_a_rule_spoiled_by_hand_is_pointed_out_to_the_gm_alone(table, gm, alex):
    table.set(write(table, gm), text="# Swig\nButton for a PC\n[blorp]")
    assert "It cannot run" in gm.open("rules").text
    assert "blorp" not in alex.open("rules").text


def test_the_whole_set_goes_into_another_campaign_once(table, gm):
    write(table, gm, "Swig", secret="on", tie="item", tied_to="Flask; dented")
    gm.send("switch_rule_off", write(table, gm, "Slips", SLIP).key)
    gm.send("move_rule_down", table.all(HouseRule)[0].key)
    table.do(save_table, {"name": "Finds", "text": "# Pockets\nChalk\nTwine", "pinned": True})
    text = unescape(re.search(r"readonly>(.*)</textarea>", gm.open("copy_rules").text, re.S)[1])
    other = Table()
    for _ in range(2):
        other.visitor(other.gm).edit("edit_rule", text=text)
    assert whole_set(other.records) == whole_set(table.records)
    assert (len(other.all(HouseRule)), len(other.all(RandomTable))) == (2, 1)


def test_one_bad_rule_stops_a_whole_paste_and_is_found_by_its_line(table, gm):
    text = write_set([Shared("Swig", SWIG), Shared("Bad", "Button\n[blorp]", secret=True)])
    assert text.splitlines()[9] == "[blorp]"
    assert "Line 10:" in gm.edit("edit_rule", text=text).text
    assert table.all(HouseRule) == []


def test_a_set_survives_a_chat_message():
    text = write_set([Shared("Swig", SWIG, secret=True)])
    (read,) = read_set(f"\ufeff```\r\n{text}\r\n```".replace("Swig\n", "Swig\n\n"))
    assert (read.title, read.body, read.secret) == ("Swig", SWIG, True)


@pytest.mark.parametrize(
    ("text", "told", "untold"),
    [
        ("When a PC fumbles\n[prone 1 round]", "rolls a natural 1,", "would not apply"),
        ("When a PC scores a critical hit\n[the foe: prone 1 round]", "The foe: Prone", "cannot"),
        ("When a PC drops to 0 HP\n[save vs death; pass: HP = 1; fail: HP = 1]", "now 1", "takes"),
        ("When a thief fumbles\n[prone 1 round]", "would not apply", "cannot"),
    ],
)
def test_a_trial_stages_what_the_rule_waits_for(gm, text, told, untold):
    tried = words(gm.send("try_it", name="Trial", text=text, who="bran"))
    assert (told in tried.replace(" :", ":"), untold in tried) == (True, False)


def test_a_word_that_names_nothing_is_warned_of(gm):
    def said(when):
        return words(gm.send("read_back", name="Jolt", text=f"{when}\n[lose a spell]"))

    assert "is called “casting” yet" in said("When a caster is hit while casting")
    assert "is called" not in said("When a human is hit by giants or a goblin")


def test_a_rule_that_waits_on_time_counts_down_and_can_be_called_off(table, gm):
    rule = playing.add_rule(table, "# Slow venom\nButton for a PC\n[in 2 turns: take 1 damage]")
    playing.press(table, rule, "bran")
    timer = table.one(Timer, kind="rule")
    assert table.url("timer", timer.key) in gm.open("gm").text
    dialog = gm.open("timer", timer.key).text
    assert table.url("remove", "timer", timer.key) in dialog
    assert 'name="secret"' not in dialog
    gm.send("remove", "timer", timer.key)
    assert table.all(Timer, kind="rule") == []
