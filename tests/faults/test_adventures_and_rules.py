"""The most awkward adventures, rooms and house rules cost no more than their length demands."""

import json
import time
from contextlib import suppress
from itertools import product

import pytest

from campaign.adventures.files import read_pasted
from campaign.adventures.models.key import LONGEST_TEXT
from rules.adventures.live.spotting import Known, spots_in
from rules.adventures.plans import LONGEST_SIDE
from rules.house.readback import read_back
from rules.house.reading import read_rule
from rules.house.sharing import read_set
from rules.readers.lines import LONGEST_LINE
from rules.readers.tables.reading import MOST_CHARACTERS
from rules.refusal import Refusal

MARKS = [
    "1", "1 ", "1.", "1-", "a", "a ", "A ", "a, ", " ", "\t", "|", "(", "(1 ", "[", "[[", "[a] ",
    "![", "*", "**a ", "_", "`", "#", "> ", "- ", '"', "<", "<a ", "<!--", "%%", ":", ". ",
]  # fmt: skip
KEYS = ["Room 1 ", "1. a ", "level 1 ", "Wandering monsters ", "see 1, ", "rooms 1-9 and "]
PHRASES = [
    "2 orcs ", "1d6 ", "1 gp, ", "ruby worth ", "save vs poison or ", "1 in 6 ", "1d6 damage ",
    "Grub: AC 5, HD 1, ", "AC 1 ", "[heal 1] ", "one hundred ", "giant ",
]  # fmt: skip
WORDS = [
    "[heal 1] ", "[if 1 > 0: ", "1 + ", "[1 + ", "1d6 ", "roll 1d6 ", "if HP > 1 and ",
    'Offer "a" ', "save or ", "100d100 ", "and ", "when a PC ",
]  # fmt: skip


def seconds(read, text):
    began = time.process_time()
    with suppress(Refusal):
        read(text)
    return time.process_time() - began


def filled(pieces, widths, length, head, starts=("",)):
    for piece, width, start in product(pieces, widths, starts):
        line = piece * (width // len(piece))
        lines = (f"{start.format(n + 1)}{line} x" for n in range(length // (width + 12)))
        yield (piece, width, start), head + "\n".join(lines)


def slowest(read, texts):
    return sorted(((seconds(read, text), name) for name, text in texts), reverse=True)[:6]


def test_an_adventure_of_100_kb_is_read_in_two_seconds():
    texts = filled(MARKS + KEYS, (60, 99_000), 100_000, "1. Hall\n", ("", "{}. ", "## "))
    worst = slowest(read_pasted, texts)
    assert worst[0][0] < 2, worst


def test_the_longest_room_gets_its_buttons_in_two_seconds():
    known = Known({"Orc": "Orc", "Giant rat": "Giant rat"})
    texts = filled(MARKS + KEYS + PHRASES, (200, LONGEST_TEXT - 20), LONGEST_TEXT, "")
    worst = slowest(lambda text: spots_in(text, known), texts)
    assert worst[0][0] < 2, worst


def test_the_longest_rule_is_read_back_in_three_seconds():
    def proofread(text):
        for shared in read_set(text):
            read_back(read_rule(shared.text))

    head, widths = "# Rule\nButton for a PC\n", (60, LONGEST_LINE - 20)
    texts = filled(MARKS + WORDS, widths, MOST_CHARACTERS - 50, head, ("", "{}: "))
    worst = slowest(proofread, texts)
    assert worst[0][0] < 3, worst


def watabou(rects, doors=()):
    return {
        "rects": [dict(zip("xywh", each, strict=True)) for each in rects],
        "doors": [{"x": x, "y": y, "dir": {"x": 1}, "type": 1} for x, y in doors],
    }


SIDE = LONGEST_SIDE - 3
GRID = list(product(range(0, SIDE - 7, 7), repeat=2))
ROOMS = [(x, y, 6, 6) for x, y in GRID]
LANES = [each for n in range(6, SIDE, 7) for each in ((n, 0, 1, SIDE), (0, n, SIDE, 1))]
DUNGEONS = {
    "one hall": watabou([(0, 0, SIDE, SIDE)]),
    "every room on one corridor": watabou(ROOMS + LANES),
    "a door in every square": watabou(ROOMS + LANES, product(range(SIDE), repeat=2)),
    "one room in a sea of corridor": watabou(
        [(0, 0, SIDE, 2), *((0, y, SIDE, 1) for y in range(2, SIDE))]
    ),
    "one hall, many times": {
        "cell_bit": {"room": 2, "corridor": 4, "room_id": 65472},
        "cells": [[66] * SIDE] * SIDE,
        "rooms": [{"id": 1}] * 2000,
    },
}


@pytest.mark.parametrize("name", DUNGEONS)
def test_the_largest_generated_dungeon_is_read_or_refused_in_ten_seconds(name):
    assert seconds(read_pasted, json.dumps(DUNGEONS[name])) < 10
