import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import treasure
from rules.almanac import Almanac, Date, read_months
from rules.dice import TypedDice
from rules.options import Ruleset
from rules.pasted import lines_of
from rules.random_tables import draw, read_table
from rules.refusal import Refusal
from rules.travel import TERRAINS, miles

RANGED = [(1, 3, "2d4 goblins"), (4, 5, "A draft"), (6, 6, "3 wolves")]


@pytest.mark.parametrize(
    "text",
    [
        "1-3 2d4 goblins\n4-5 A draft\n6 3 wolves",
        "Level one\r\n\r\nd6\tResult\r\n1–3\t2d4 goblins\r\n4–5\tA draft\r\n6\t3 wolves\r\n",
        "| d6 | What |\n|---|---|\n| 1-3 | 2d4 goblins |\n| 4-5 | A draft |\n| 6 | 3 wolves |",
        "01 - 03: 2d4\ngoblins\n4 to 5. A draft\n6) 3 wolves",
        'Roll;Result\n1-3;"2d4 goblins"\n4-5;A draft\n;\n6;3 wolves',
        '"Roll","Result"\n"1-3","2d4 goblins"\n"4-5","A draft"\n"6","3 wolves"',
        "```text\n1-3\xa02d4\xa0goblins\n4-5  A draft\n6 3 wolves\n```",
        "Result\tRoll\n2d4 goblins\t1–3\nA draft\t4–5\n3 wolves\t6",
    ],
)
def test_a_table_as_people_paste_it(text):
    table = read_table(text)
    assert [(row.low, row.high, row.text) for row in table.rows] == RANGED
    assert (str(table.die), table.warnings) == ("1d6", [])


def test_counts_in_a_plain_list_are_not_rolls():
    table = read_table("- A draft\n3 wolves\nA scream\n2 orcs\n• Bats")
    assert [row.text for row in table.rows] == ["A draft", "3 wolves", "A scream", "2 orcs", "Bats"]


def test_counts_at_the_ends_of_lines_are_not_rolls():
    assert [row.text for row in read_table("Orcs, 2-8\nRats, 3-18").rows][1] == "Rats, 3-18"
    assert [row.text for row in read_table("1 Orcs, 1\n2 Rats, 2").rows][1] == "Rats, 2"


@pytest.mark.parametrize(
    ("text", "die"),
    [
        ("2-6 a\n7-12 b", "2d6"),
        ("01-50 a\n51-00 b", "1d100"),
        ("11-36 a\n41-66 b", "d66"),
        ("1-3 a\n4+ b", "1d4"),
    ],
)
def test_the_die_follows_from_the_rows(text, die):
    assert (str(read_table(text).die), read_table(text).warnings) == (die, [])


def test_gaps_and_overlaps_are_pointed_out():
    assert read_table("d8\n1-3 a\n3-4 b\n7-8 c\n9 d").warnings == [
        "An overlap at 3: the earlier row is used.",
        "A gap: nothing is listed for 5–6.",
        "1d8 never rolls 9.",
    ]


@pytest.mark.parametrize("text", ["", "---", "5-2 a\n6 b", "x\n" * 1001, "d1000+5\n1 a\n2 b"])
def test_what_is_no_table_is_refused(text):
    with pytest.raises(Refusal):
        read_table(text)


def test_dice_in_a_result_are_rolled():
    table = read_table("A 10-foot pit, 2–8 rats, 1d6 x 100 gp and d0 luck")
    drawn = draw(table, TypedDice([1, 2, 3, 4]), "")
    assert drawn.text == "A 10-foot pit, 5 rats, 400 gp and d0 luck"


@pytest.mark.parametrize(
    ("feet", "terrain", "far"), [(120, "clear", 24), (120, "forest", 16), (60, "road", 18)]
)
def test_miles(feet, terrain, far):
    assert miles(feet, TERRAINS[terrain], Ruleset()) == far


def test_a_hoard():
    lines = [
        "1,200 sp",
        "Ruby (500 gp)",
        "3 garnets, 50 gp each",
        "2 pearls worth 30 GP in all",
        "Long bow",
    ]
    hoard = treasure.read_hoard(lines)
    assert (hoard.xp, hoard.other) == (800, ("Long bow",))
    assert [(each.name, each.quantity) for each in hoard.valuables] == [
        ("Ruby", 1),
        ("Garnets", 3),
        ("2 pearls", 1),
    ]


def test_a_hoard_copied_from_a_web_page():
    hoard = treasure.read_hoard(lines_of("```\n-\xa0Ruby\xa0(500\xa0gp)\n```"))
    assert (hoard.xp, hoard.other) == (500, ())


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("3 garnets, 50 gp", "each"),
        ("0 gems 5 gp each", "stack"),
        ("Crown 9,000,000 gp", "highest"),
    ],
)
def test_an_unclear_hoard_is_refused(line, cause):
    with pytest.raises(Refusal, match=cause):
        treasure.read_hoard([line])


@given(
    st.lists(st.integers(1, 400), min_size=1, max_size=20),
    st.integers(1, 9999),
    st.integers(0, 999),
)
def test_a_date_leads_back_to_its_day(lengths, day, offset):
    almanac = Almanac(tuple(("M", length) for length in lengths), offset)
    assert almanac.day_of(almanac.date_of(day)) == day


def test_months_as_people_list_them():
    months = read_months(["Title", "Month; Days", "Thaw, 30", "High Sun (31 days)", "Month 3\t5"])
    assert Almanac(months).with_day(23, Date(412, 1, 31)).describe(24) == "1 Month 3, 412"


@pytest.mark.parametrize("lines", [[], ["Thaw"], ["Thaw, 0"]])
def test_bad_months_are_refused(lines):
    with pytest.raises(Refusal):
        read_months(lines)


def test_a_day_that_its_month_lacks_is_refused():
    with pytest.raises(Refusal, match="28 days"):
        Almanac().day_of(Date(1, 0, 29))
