import csv
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.dice import DiceNeeded, RandomDice, TypedDice
from rules.expressions import MOST_EXPLOSIONS
from rules.notation import read_dice
from rules.random_tables import draw, read_table
from rules.refusal import Refusal
from rules.statblocks.phrases import DICE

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
        ("D6 ! + 1", "1d6!+1"),
        ("4d6kh3!", "4d6!kh3"),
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
        ("3d1!", "A d1 cannot explode"),
        ("d66!", "A d66 cannot explode"),
        ("5!", "out of place"),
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


@given(st.text("0123456789dD%+-x*() kh,!", max_size=14) | st.text(max_size=8), st.integers())
def test_any_text_is_refused_or_rolls_within_its_bounds(text, seed):
    with suppress(Refusal):
        expression = read_dice(text)
        least, most = expression.bounds
        assert least <= expression.roll(RandomDice(Random(seed)), "").total <= most


@pytest.mark.parametrize(("text", "total"), [("d66", 34), ("(2d6+1)*2 + 3", 19)])
def test_a_3_and_a_4(text, total):
    assert read_dice(text).roll(TypedDice([3, 4]), "").total == total


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("1d6!", [5], 5),
        ("1d6!+1", [6, 6, 2], 15),
        ("2d4!", [4, 1, 3], 8),
        ("2d6!kl1", [6, 1, 6, 3], 7),
    ],
)
def test_a_top_face_is_thrown_again_and_added(text, faces, total):
    rolled = read_dice(text).roll(TypedDice(faces), "")
    assert (rolled.total, [die.face for die in rolled.dice]) == (total, faces)


def test_an_explosion_asks_for_another_real_die():
    with pytest.raises(DiceNeeded, match=r"d6 for damage \(the 6 explodes\)"):
        read_dice("1d6!").roll(TypedDice([6]), "damage")


def test_explosions_stop_at_the_limit():
    dice = read_dice("1d2!")
    assert dice.roll(TypedDice([2] * 99), "").total == dice.bounds[1] == 2 + 2 * MOST_EXPLOSIONS


def test_the_most_on_the_dice_leaves_out_the_explosions():
    assert read_dice("1d8!").roll(TypedDice([8, 8, 1]), "").most_on_the_dice == 8


@pytest.mark.parametrize(
    ("row", "faces", "text"),
    [("2d4! goblins", [4, 1, 2], "7 goblins"), ("Goblins, 2d4! Run!", [4, 1], "Goblins, 5! Run!")],
)
def test_in_a_sentence_dice_explode_unless_it_ends_there(row, faces, text):
    assert draw(read_table(f"1. {row}\n2. Rats"), TypedDice([1, *faces]), "").text == text


def test_a_monsters_damage_can_explode():
    assert DICE.search("bite (1d6!+1d4!)")[0] == "1d6!+1d4!"


@pytest.mark.parametrize(("last", "die"), [("4-6", "1d6"), ("4-8. Bats\n9+", "1d6!")])
def test_a_tables_die_explodes_if_its_rows_go_further(last, die):
    assert str(read_table(f"Roll 1d6!\n1-3. Rats\n{last}. Ghouls").die) == die
