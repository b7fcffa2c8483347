import json
import re
from io import BytesIO, StringIO
from pathlib import Path

import pytest
from django.core.management import call_command
from openpyxl import Workbook

from rules.refusal import Refusal

PASTES = list(map(json.loads, Path(__file__).with_name("pasted.jsonl").read_text().splitlines()))


@pytest.fixture
def read(tmp_path):
    def read(kind, content):
        file, printed = tmp_path / "paste", StringIO()
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        call_command("read", kind, str(file), stdout=printed)
        return json.loads(printed.getvalue())

    return read


def part_of(found, expected):
    """As much of what was found as the expectation speaks of."""
    if isinstance(expected, dict) and expected:
        return {key: part_of(found[key], value) for key, value in expected.items()}
    if isinstance(expected, list) and len(found) == len(expected):
        return [part_of(*pair) for pair in zip(found, expected, strict=True)]
    return found


@pytest.mark.parametrize("paste", PASTES, ids=lambda paste: paste["filename"])
def test_pastes_from_modules_wikis_and_vaults(read, paste):
    found, expected = read(paste["reader"], paste["text"]), dict(paste["expect"])
    if pattern := expected.pop("every_draw_matches", None):
        assert [bool(re.search(pattern, text)) for text in found["draws"]] == [True] * 12
    else:
        assert part_of(found, expected) == expected
    assert found["warnings"] == []


def test_monsters_are_read_as_the_bestiary_reads_them(read):
    (goblin,) = read("monsters", "Goblin: AC 6, HD 1-1, D 1-6, ML 7")
    assert (goblin["name"], goblin["ac"], goblin["damage"]) == ("Goblin", 6, ["1d6"])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_as_windows_saves_it(read, encoding):
    saved = "Days;Month\r\n30;Dégel\r\n;\r\n31;Été\r\n".encode(encoding)
    assert read("months", saved)["months"] == [["Dégel", 30], ["Été", 31]]


def test_a_short_file_in_utf_8(read):
    assert read("spells", "Spell,Level\n脚河横溅脚,1\nWeb,2\nZap,3\n")["unknown"][0] == "脚河横溅脚"


def test_a_workbook(read):
    book, saved = Workbook(), BytesIO()
    for row in (["The barrow"], [], ["Value each", "Item", "Qty"], [50, "Garnet", 3]):
        book.active.append(row)
    book.save(saved)
    assert read("hoard", saved.getvalue())["xp"] == 150


def test_a_doubtful_line_is_a_warning_and_is_not_counted(read):
    found = read("hoard", "10 gp\n3 garnets, 50 gp")
    assert found["xp"] == 10
    assert found["warnings"] == ["“3 garnets, 50 gp”: Is that 50 gp each, or in all?"]


def test_open_ends_stop_where_the_die_does(read):
    found = read("table", "2d6\n4 or lower Attack\n5-9 Wait\n10 or more Parley")
    assert found["rows"] == [[2, 4, "Attack"], [5, 9, "Wait"], [10, 12, "Parley"]]


@pytest.mark.parametrize(
    ("kind", "content", "cause"),
    [
        ("hoard", "x" * 20_001, "20,000 characters"),
        ("gear", "Rope\n" * 201, "200 lines"),
        ("gear", ("1," * 50 + "\n") * 50, "500 things"),
        ("table", b"%PDF-1.4", "PDF"),
        ("levels", "1 0 one", "not a whole number"),
        ("months", "", "from 1 to 60"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_cause(read, kind, content, cause):
    with pytest.raises(Refusal, match=cause):
        read(kind, content)


def test_markdown_is_printed_as_a_player_would_get_it(read):
    html = read("markdown", "The miller is *kind*. %%He drowned the reeve.%%")["html"]
    assert "<em>kind</em>" in html
    assert "drowned" not in html
