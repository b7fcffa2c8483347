import pytest

from rules.random_tables import read_table, stored_table
from rules.readers.kinds import Setting
from rules.readers.preview import Preview
from rules.readers.tables.amounts import amounts_in
from rules.readers.tables.table import write_table
from tests.readers.reading import reading, settled


def told(table):
    return f"{table.die}: " + "; ".join(f"{row.span} {row.text}" for row in table.rows)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2-8 goblins\n1-4 ogres", "1d2: 1 2-8 goblins; 2 1-4 ogres"),
        ("d4\na\nb\nc\nd", "1d4: 1 a; 2 b; 3 c; 4 d"),
        ("Smells (d3)\na\nb\nc", "1d3: 1 a; 2 b; 3 c"),
        ("2d2\na\nb\nc", "2d2: 2 a; 3 b; 4 c"),
        ("d2\n1-4 ogres\n1-6 orcs", "1d2: 1 1-4 ogres; 2 1-6 orcs"),
        ("2d6\n2 or lower a\n3-9 b\n10 or more c", "2d6: 2 or less a; 3–9 b; 10+ c"),
        ("1d10 - 2\n0 or less a\n1-8 b", "1d10-2: 0 or less a; 1–8 b"),
        ("| 1d4−2 | X |\n|--|--|\n| −1 | a |\n| 0-2 | b |", "1d4-2: -1 a; 0–2 b"),
        ("1 a 4 d\n2 b 5 e\n3 c 6 f", "1d6: 1 a; 2 b; 3 c; 4 d; 5 e; 6 f"),
        ("1\ta\t2\tb\n3\tc\t4\td", "1d4: 1 a; 2 b; 3 c; 4 d"),
        ("d4: 1 rats, 2 bats, 3-4 cats", "1d4: 1 rats; 2 bats; 3–4 cats"),
        ("1. a\n1. b\n1. c", "1d3: 1 a; 2 b; 3 c"),
        ("1. a\n2. b\n   1. x\n   2. y\n3. c", "1d3: 1 a; 2 b 1. x 2. y; 3 c"),
        ("1\nRats\n2-4\nBats", "1d4: 1 Rats; 2–4 Bats"),
        ("10\n50\n100", "1d3: 1 10; 2 50; 3 100"),
        ("1,000 gp\n2,000 gp", "1d2: 1 1,000 gp; 2 2,000 gp"),
        ("1, 2 a\n3 or 4 b", "1d4: 1–2 a; 3–4 b"),
        ("d8\n1,2 a\n3,4 b\n5,6,7 c\n8 d", "1d8: 1–2 a; 3–4 b; 5–7 c; 8 d"),
        ("1/2 a\n3 & 4 b", "1d4: 1–2 a; 3–4 b"),
        ("1,2 orcs\n2,3 rats\n3,4 bats", "1d3: 1 2 orcs; 2 3 rats; 3 4 bats"),
        ("1,orc\n2,rat\n3,4 bats", "1d3: 1 orc; 2 rat; 3 4 bats"),
        ("d3: rats, bats, cats", "1d3: 1 rats; 2 bats; 3 cats"),
        ("d2|No.|Damage\n1|2-8|1-6\n2|1|2d4", "1d2: 1 2-8 | Damage 1-6; 2 1 | Damage 2d4"),
        ("1-9 a\n0 b", "1d10: 1–9 a; 10 b"),
        ("00-49 a\n50-99 b", "1d100-1: 0–49 a; 50–99 b"),
        ("What | d4 | Note\n--|--|--\na | 1-3 | x\nb | 4 | y", "1d4: 1–3 a | x; 4 b | y"),
        ('d2,What,Mood\n1,Rats,shy\n2,"Bats, big",sly', "1d2: 1 Rats | shy; 2 Bats, big | sly"),
        ("Rats\t2d6\nBats\t1d4", "1d2: 1 Rats | 2d6; 2 Bats | 1d4"),
        ("---\ntags: [x]\n---\n# Sky\n1. [[Rain|rain]]\n2. *Sun*\n^sky", "1d2: 1 rain; 2 Sun"),
    ],
)
def test_a_table_as_it_is_laid_out(text, expected):
    table = settled("table", text)
    assert told(table) == expected
    assert settled("table", write_table(table)) == table


@pytest.mark.parametrize(
    ("text", "answer", "expected"),
    [
        ("1-4 ogres\n2-8 orcs", "counts", "1d2: 1 1-4 ogres; 2 2-8 orcs"),
        ("1d2 orcs\nRats\nBats", "result", "1d3: 1 1d2 orcs; 2 Rats; 3 Bats"),
        ("By night\n\nRats\nBats", "heading", "1d2: 1 Rats; 2 Bats"),
        ("Day\n1. a\n2. b\n\nNight\n1. c\n2. d", "1", "1d2: 1 c; 2 d"),
        ("4 or less a\n5+ b", "2d4", "2d4: 4 or less a; 5+ b"),
    ],
)
def test_a_doubtful_table_is_asked_about(text, answer, expected):
    assert len(reading("table", text)[1].doubts) == 1
    assert told(settled("table", text, answer)) == expected


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("d6\na\nb\nc", "says 1d6"),
        ("1 a\n2 b\n\nRoll twice at night.", "left out"),
        ("a, b, c", "one result"),
    ],
)
def test_what_does_not_fit_is_said(text, warning):
    (said,) = reading("table", text)[1].warnings
    assert warning in said


@pytest.mark.parametrize(
    ("text", "rolled"),
    [
        ("A pit, dmg 1d6", []),
        ("A dart for 1d4 fire damage", []),
        ("2d4 orcs (HD 1, AC 6, 1d6) with 3d6 sp", ["2d4", "3d6"]),
        ("Wolves (2d6) HD 2 AC 7 1d6/1d6", ["2d6"]),
        ("1d10 - 2 rats", ["1d10-2"]),
        ("1d6*10 gp and 2d6*10 sp", ["1d6 × 10", "2d6 × 10"]),
        ("On a 1-2, d4 bats from rooms 4-6", ["1d4"]),
        ("1d4 cooks (d6: 1-3 asleep, 4-6 drunk)", ["1d4"]),
        ('A sign that says "2d6"', []),
        ("Longsword +1 (1d8)", []),
        ("Fireball scroll (6d6)", []),
        ("Dart trap, 1d4 and save", []),
        ("Acid: 1d6 per turn", []),
        ("A d6 made of bone", []),
        ("Falling block: save or 1d10", []),
        ("Potion of healing (1d6+1)", []),
        ("Pit vipers (1d8)", ["1d8"]),
        ("A sword, 2d6 gp", ["2d6"]),
        ("Scroll: 1d4 spells", ["1d4"]),
        ("Goblins x `dice: 2d4`", ["2d4"]),
    ],
)
def test_only_amounts_are_rolled(text, rolled):
    (row,) = read_table(text).rows
    assert [str(dice) for _, dice in amounts_in(row.text)] == rolled


def test_no_weapon_has_its_damage_rolled():
    weapons = [gear for gear in Setting().catalog.gear.values() if gear.kind == "weapon"]
    names = [gear.name.split(" (")[0] for gear in weapons]
    assert names
    assert [name for name in names if list(amounts_in(f"{name} (1d6)"))] == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("- Rats\n- ~~Dragon~~\n- Bats", "1d2: 1 Rats; 2 Bats"),
        ("1. Rats\n2. ~~Dragon~~ (slain)\n3. Bats", "1d3: 1 Rats; 3 Bats"),
    ],
)
def test_a_struck_row_is_left_out_with_a_caution(text, expected):
    table, preview = reading("table", text)
    assert told(table) == expected
    assert "Struck out" in preview.cautions[0]


def test_a_stored_table_that_would_now_be_refused_rolls_as_a_list():
    preview = Preview()
    assert told(stored_table("2d600\n1 a\n2 b", preview)) == "1d3: 1 2d600; 2 1 a; 3 2 b"
    assert "each line is a result" in preview.warnings[0]
