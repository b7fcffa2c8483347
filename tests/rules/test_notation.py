import csv
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.dice import DiceNeeded, RandomDice, TypedDice
from rules.notation import read_dice
from rules.refusal import Refusal

WRITTEN = list(csv.DictReader(Path(__file__).with_name("dice.csv").read_text("utf-8").splitlines()))


@pytest.mark.parametrize("row", WRITTEN, ids=lambda row: row["text"])
def test_dice_as_books_and_players_write_them(row):
    assert read_dice(row["text"]).bounds == (int(row["min"]), int(row["max"]))


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        ("2-8", "2d4"),
        ("2–8", "2d4"),
        ("3-12", "3d4"),
        ("2-7", "1d6+1"),
        ("10-40", "1d4 × 10"),
        ("2-8 x 10", "2d4 × 10"),
        ("1d3+1 × 10", "(1d3+1) × 10"),
        ("1d4 + 2*1d6", "1d4+(2 × 1d6)"),
        ("  2 D 6 − 1 ", "2d6-1"),
        ("１ｄ６", "1d6"),
        ("d%", "1d100"),
        ("4d6dl1", "4d6kh3"),
        ("10-1d6", "10-1d6"),
    ],
)
def test_the_reading_is_shown_back(text, reading):
    assert str(read_dice(text)) == reading


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "Type some dice"),
        ("fireball", "is not dice"),
        ("2d6+", "ends too soon"),
        ("(2d6", "does not close"),
        ("0d6", "at least one die"),
        ("1d0", "at least one side"),
        ("4d6kh5", "between 1 and 4"),
        ("8-2", "not a range"),
        ("201d6", "at most 200 dice"),
        ("150d6+51d4", "at most 200 dice"),
        ("9" * 100 + "d6", "at most 200 dice"),
        ("1d1001", "at most 1,000 sides"),
        ("1-1001", "at most 1,000 sides"),
        ("1+" * 100 + "1", "at most 200 characters"),
    ],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_dice(text)


def test_dropped_dice_are_kept_for_the_log():
    rolled = read_dice("4d6kh3").roll(TypedDice([2, 6, 1, 5]), "STR")
    assert rolled.total == 13
    assert [die.face for die in rolled.dice if die.dropped] == [1]


def test_real_dice_are_asked_for_one_at_a_time():
    with pytest.raises(DiceNeeded) as needed:
        read_dice("1d4+1d8").roll(TypedDice([3]), "damage")
    assert (needed.value.sides, needed.value.purpose) == (8, "damage")


def test_a_die_cannot_show_a_face_that_it_lacks():
    with pytest.raises(Refusal, match="A d6 cannot show 7"):
        read_dice("d6").roll(TypedDice([7]), "damage")


@given(st.integers(0, 60), st.integers(1, 200))
def test_any_range_becomes_dice_with_those_ends(low, width):
    assert read_dice(f"{low}-{low + width}").bounds == (low, low + width)


@given(st.text("0123456789dD%+-x*() kh,", max_size=14) | st.text(max_size=8), st.integers())
def test_any_text_is_refused_or_rolls_within_its_bounds(text, seed):
    with suppress(Refusal):
        expression = read_dice(text)
        least, most = expression.bounds
        assert least <= expression.roll(RandomDice(Random(seed)), "").total <= most


@pytest.mark.parametrize(("text", "total"), [("d66", 34), ("(2d6+1)*2 + 3", 19)])
def test_a_3_and_a_4(text, total):
    assert read_dice(text).roll(TypedDice([3, 4]), "").total == total
