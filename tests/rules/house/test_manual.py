"""The manual and the editor's choices, against the language."""

import re
from importlib.resources import files
from pathlib import Path
from random import Random

import pytest

from rules.abilities import ABILITIES
from rules.house import happenings as h
from rules.house import parsing, places, reading, runs, sections
from rules.house.readback import read_back
from rules.house.reading import read_rule, read_rules
from rules.house.scanning import spellings
from rules.house.vocabulary import CHOICES
from rules.house.vocabulary import EXAMPLES as WORDINGS
from rules.house.words import WORDS
from tests.rules.house.world import played_out

MANUAL = (Path(__file__).parents[3] / "docs" / "house-rules.md").read_text("utf-8")
EXAMPLES = "\n".join(MANUAL.split("```")[1::2])


@pytest.mark.parametrize("title", re.findall("^# (.*)", EXAMPLES, re.MULTILINE))
def test_each_example_is_read_with_no_warning_and_does_something(title):
    rules = read_rules(EXAMPLES)
    rule = next(each for each in rules if each.title == title)
    assert read_back(rule, [each for each in rules if not each.replaces]).warnings == ()
    made = [each for seed in range(12) for each in played_out(rule, Random(seed))]
    assert not [each for each in made if isinstance(each, h.RanAway)]
    assert rule.modifies or any(isinstance(each, h.Effect | h.Threw) for each in made)


def test_the_manual_lists_every_word():
    listed = " ".join(re.findall("`([^`]+)`", MANUAL.partition("## Every word")[2])).casefold()
    # One ability's checks stand for them all.
    listed += " ".join(listed.replace("str check", f"{key} check") for key in ABILITIES)
    missing = [
        ways
        for meanings in WORDS.values()
        for ways in meanings.values()
        if re.match(r"\(?[A-Za-z]", ways)
        if not any(
            re.search(rf"\b{re.escape(way.casefold())}(?!\w)", listed) for way in spellings(ways)
        )
    ]
    assert missing == []


def test_the_grammar_uses_every_kind_of_phrase():
    grammar = files("rules.house").joinpath("grammar.lark").read_text("utf-8")
    assert set(WORDS) <= set(re.findall(r"\w+", grammar))


def test_the_manual_states_the_limits():
    stated = re.findall("[0-9][0-9,]*[0-9]", MANUAL.partition("## Limits")[2])
    assert [int(each.replace(",", "")) for each in stated] == [
        *(reading.MOST_CHARACTERS, sections.MOST_BRACKETS, parsing.MOST_WORDS, sections.DEEPEST),
        *(reading.MOST_RULES, runs.MOST_STEPS, runs.MOST_DEPTH, places.MOST_ASIDE),
    ]


def test_every_choice_can_be_read_where_it_is_offered():
    when = {
        "wandering": "Each dungeon turn",
        "overnight": "Each morning",
        "0 HP": "When a PC drops",
    }
    for choice in CHOICES:
        trigger = next((when[key] for key in when if key in choice.text), "When a PC hits")
        text = {
            "When": f"{choice.text}\n[+1 to attack]",
            "Only if": f"{trigger}, {choice.text}\n[heal 1]",
            "Values": f"When a PC hits\n[heal {choice.text}]",
            "Modifiers": f"Always\n{choice.text}",
        }.get(choice.kind, f"When a PC hits\n{choice.text}")
        rule = read_rule(text)
        assert rule.steps, choice
        # A value that is misspelled here would be taken for a counter.
        assert "No rule sets" not in "".join(read_back(rule).warnings) or choice.kind != "Values"


def test_every_wording_that_a_refusal_offers_can_be_read():
    for header in WORDINGS["header"]:
        assert read_rule(f"{header}\n[+1 to morale]").steps, header
    for sentence in WORDINGS["sentence"]:
        assert read_rule(f"When a PC hits\n[{sentence}]").steps, sentence
