import json
from contextlib import suppress
from datetime import date
from io import BytesIO
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from campaign.hosting.management.commands.read_monsters import as_json
from campaign.npcs.files import read_file, read_text
from rules.monsters import Attack
from rules.refusal import Refusal
from rules.statblocks.reading import Reading

FORMS = [
    json.loads(line)
    for line in Path(__file__).with_name("statblocks.jsonl").read_text("utf-8").splitlines()
]


def read(text):
    (reading,) = read_text(text).monsters
    return reading


@pytest.mark.parametrize("form", FORMS, ids=lambda form: form["expect"]["name"])
def test_each_published_form(form):
    found, expected = as_json(read(form["text"])), dict(form["expect"])
    expected["ac"] = expected.pop("ac_descending")
    ascending = expected.pop("ac_ascending")
    if expected["ac"] is None and ascending:
        assert found["ac"] in (None, 19 - ascending)
        del expected["ac"]
    expected["hp"] = expected["hp"] or []
    assert {name: found[name] for name in expected} == expected


@pytest.mark.parametrize(
    ("written", "line"),
    [
        ("Att 1 × club (1d6+1)", "club (1d6+1)"),
        ("Att 1 × dagger (1d4−1)", "dagger (1d4-1)"),
        ("Att 2 × claw (1d4) and 1 × bite (1d8)", "2 × claw (1d4) and bite (1d8)"),
        ("Att 1 × spear (1d6) or 1 × bow (1d6)", "spear (1d6) or bow (1d6)"),
        ("#AT 2 claws/1 bite, D 1-3/1-3/2-8", "2 × claws (1d3) and bite (2d4)"),
    ],
)
def test_attacks(written, line):
    assert read(f"Grub: AC 6, HD 2, {written}, ML 7").monster.attack_line == line


def test_a_block_cut_off_early_says_what_is_missing():
    assert "Not given: attacks, morale." in read("Grub: AC 6, HD 2, hp 9, MV").doubts


LABELS = {
    "ac": ("AC", "Armor Class", "ac"),
    "hd": ("HD", "Hit Dice", "hd"),
    "hp": ("hp", "HP", "Hit Points"),
    "damage": ("D", "Dmg", "Damage"),
    "morale": ("ML", "Morale", "ml"),
}


def test_monsters_written_in_many_forms_read_back():
    chance = Random(4)
    for _ in range(400):
        pick, dash = chance.choice, chance.choice("-–")
        sides, bonus, count = pick([4, 6, 8, 10]), pick(["", "+1", "-1"]), chance.randint(2, 4)
        wanted = {
            "name": pick(["Grubs", "Mire Wolves", "Bog-lurkers"]),
            "count": count,
            "ac": chance.randint(-3, 9),
            "hd": f"{chance.randint(1, 12)}{bonus}",
            "hp": [chance.randint(1, 40) for _ in range(count)],
            "damage": [f"1d{sides}"],
            "morale": chance.randint(2, 12),
        }
        written = wanted | {
            "hd": wanted["hd"].replace("-", dash) + pick(["", "*"]),
            "hp": pick([",", ", "]).join(map(str, wanted["hp"])),
            "damage": pick([f"1d{sides}", f"1D{sides}", f"1{dash}{sides}"]),
        }
        colon = pick([" ", ": "])
        parts = [f"{pick(labels)}{colon}{written[name]}" for name, labels in LABELS.items()]
        chance.shuffle(parts)
        head = pick(["{count} {name}: ", "{name} ({count}) — ", "{name} ({count}): "])
        text = head.format(**wanted) + pick([", ", "; ", ";\n"]).join(parts)
        found = as_json(read(text))
        assert {name: found[name] for name in wanted} == wanted, text


PIECES = ["AC ", "HD ", "hp ", "D ", "Att ", "Name", "1", "-", "d", "×", "(", ")", ",", ";", "/",
          "\n", "\t", '"', " or ", "*", "9" * 30, "½", "{", "[", "é", " "]  # fmt: skip


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=40).map("".join))
def test_any_text_is_read_or_refused(text):
    with suppress(Refusal):
        haul = read_file(text.encode())
        assert all(isinstance(each, Reading) for each in haul.monsters)
        assert haul.monsters or haul.characters


ROWS = [["Name", "Armor Class", "Hit Dice", "Damage", "ML"], ["Grübe", "7", "1+1", "1-4", "6"]]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("separator", ",;\t|")
def test_a_sheet_reads_the_same_however_it_was_saved(encoding, separator):
    text = "Monsters\r\n\r\n" + "\r\n".join(map(separator.join, ROWS))
    (reading,) = read_file(text.encode(encoding)).monsters
    monster = reading.monster
    assert (monster.name, monster.ac, monster.hd, reading.damage) == ("Grübe", 7, "1+1", ("1d4",))


def test_a_workbook_names_the_cell_that_became_a_date():
    book = Workbook()
    for row in (*ROWS, ["Rat", 7, date(2024, 1, 1), "1d3", 5]):
        book.active.append(row)
    book.save(data := BytesIO())
    good, bad = read_file(data.getvalue()).monsters
    assert (good.monster.name, good.faults) == ("Grübe", ())
    assert "date" in " ".join(bad.doubts)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"x" * (5 * 2**20 + 1), "at most 5 MB"),
        (b"Name,AC,HD\n" + b"Rat,7,1\n" * 5001, "more than 5,000"),
        (b"%PDF-1.7", "a PDF"),
        (b"PK\x03\x04 torn", "not a readable xlsx"),
        (b" \n", "empty"),
        (b'{"name": ', "JSON"),
    ],
    ids=range(6),
)
def test_a_file_that_cannot_be_read_says_why(data, cause):
    with pytest.raises(Refusal, match=cause):
        read_file(data)


def test_a_foundry_monster():
    system = {
        "ac": {"value": "5"},
        "hp": {"hd": "4d8+1", "max": 19},
        "thac0": {"value": 15},
        "details": {"morale": "10", "xp": 125},
    }
    club = {"name": "Club", "type": "weapon", "system": {"damage": "1d10"}}
    monster = read(
        json.dumps({"name": "Ogre", "type": "monster", "data": system, "items": [club]})
    ).monster
    assert (monster.ac, monster.hd, monster.morale, monster.effective_thac0) == (5, "4+1", 10, 15)
    assert monster.attacks == (Attack("Club", damage="1d10"),)


def test_a_figure_that_refers_to_hit_dice_does_not_start_another_monster():
    assert read("Grub: AC 6, HD 2, THAC0: By **HD**(18), ML 7").monster.morale == 7
    assert (
        read("Grub\n| AC | 6 |\n| HD | 2 |\n| Saves | By **HD**|\n| ML | 7 |").monster.morale == 7
    )
