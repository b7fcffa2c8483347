import json
from zipfile import ZIP_DEFLATED

import pytest

from campaign.adventures.files import MOST_BYTES, read_file
from campaign.hosting.readings import reading_of
from rules.adventures.plans import Exit
from rules.refusal import Refusal
from tests.support.archives import zipped
from tests.support.modules import a_donjon_dungeon, a_pdf, a_watabou_dungeon

KEY = [
    "The Salt Barrow",
    "1. Gatehouse: A rusted door hangs open on the passage.",
    "2. Guard post: Orcs play dice at the foot of the stairs.",
]


def rooms(module):
    return {room.key: room for _, room in module.rooms()}


@pytest.mark.parametrize(
    "data",
    [
        "\n".join(KEY).encode(),
        "\r\n".join(KEY).encode("utf-16"),
        a_pdf(KEY[:2], KEY[2:]),
        zipped({"barrow.md": "\n".join(KEY), "__MACOSX/._barrow.md": b"\0\5"}),
    ],
    ids=["text", "windows", "pdf", "zip"],
)
def test_each_kind_of_file_gives_the_same_reading(data):
    reading = json.loads(json.dumps(reading_of("adventure", data, print)))
    assert (reading["title"], reading["warnings"]) == ("The Salt Barrow", [])
    assert reading["rooms"][1] == {
        "key": "2",
        "title": "Guard post",
        "level": "Level 1",
        "text": "Orcs play dice at the foot of the stairs.",
    }


def test_what_is_printed_on_every_page_stays_out_of_the_rooms():
    pages = (
        [KEY[0], "1. Gatehouse: Behind a rusted door in the wall lie", "Page 7"],
        [KEY[0], "120 gp.", "2. Guard post: At the foot of the long dark stairs wait", "Page 8"],
        [KEY[0], "3 orcs, who are playing dice for their supper.", "Page 9"],
    )
    module = read_file(a_pdf(*pages))
    assert module.title == KEY[0]
    assert [part.text for part in module.parts[1:]] == [
        "Behind a rusted door in the wall lie 120 gp.",
        "At the foot of the long dark stairs wait 3 orcs, who are playing dice for their supper.",
        "Page 7 · The Salt Barrow · Page 8 · Page 9",
    ]


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: a_pdf([], []), "scanned"),
        (lambda: a_pdf(*[[]] * 501), "at most 500 pages"),
        (lambda: b"%PDF-1.4 and no more", "damaged"),
        (lambda: b"a" * (MOST_BYTES + 1), "at most 50 MB"),
        (lambda: zipped({"a.md": "a" * (MOST_BYTES + 1)}, ZIP_DEFLATED), "50 MB, once unpacked"),
        (lambda: zipped({"a.md": "words"})[:-9], "damaged"),
        (lambda: zipped({"word/document.xml": ""}), "word processor"),
        (lambda: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "cannot read that kind of file"),
        (lambda: b" \n", "empty"),
        (lambda: b'{"name": "Orc"}', "not from Watabou"),
        (lambda: b'{"rects": [{"x": 1}]}', "damaged: it has no 'y'"),
        (lambda: b'{"rects": [{"x": 0, "y": 0, "w": 9999, "h": 9}]}', "at most 300 squares"),
        (lambda: a_watabou_dungeon()[:-5], "JSON cannot be read"),
    ],
)
def test_a_refusal_names_its_cause(make, message):
    with pytest.raises(Refusal, match=message):
        read_file(make())


def test_a_watabou_dungeon_has_its_unnoted_rooms_its_doors_and_a_plan():
    module = read_file(a_watabou_dungeon())
    found, plan = rooms(module), module.plan
    assert {key: room.text for key, room in found.items()} == {
        "2": "An altar of salt.",
        "1": "Two statues.",
        "3": "",
    }
    assert set(found["1"].exits) == {Exit("2", "east"), Exit("3", "south", is_secret=True)}
    assert [(each.key, each.is_round) for each in plan.chambers][:2] == [("2", True), ("1", False)]
    assert plan.way(plan.chambers[1], "2") == ((4, 2), (5, 2), (6, 2))
    assert plan.way(plan.chambers[0], "3") == ()


def test_a_donjon_dungeon_keeps_its_contents_and_wanderers():
    module = read_file(a_donjon_dungeon())
    found = rooms(module)
    assert found["1"].text == (
        "Slime.\n\n**Monsters:** 1 x Ghoul. Treasure: 120 gp.\n\n- East: Locked Iron Door."
    )
    assert found["1"].exits == (Exit("2", "east", is_secret=True),)
    assert [door.kind for door in module.plan.doors] == ["door", "secret"]
    assert "1. 2 x Orc, lost." in module.parts[0].text


def test_a_macs_zip_keeps_the_accents_in_its_titles():
    unflagged = zipped({"1 Cafexx.md": "Tables."}).replace(b"Cafexx", "Cafe\u0301".encode())
    assert rooms(read_file(unflagged))["1"].title == "Café"
