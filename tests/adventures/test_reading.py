"""Modules as people key them. All the texts here are our own."""

import re
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.adventures.module import NO_KEYS, Kind
from rules.adventures.notes import NUMBERED, read_notes
from rules.adventures.text import read_text
from rules.refusal import Refusal

ROOMS = [
    ("Gatehouse", "A rusted door hangs open. Wind moans along the passage to the east."),
    ("Guard post", "3 orcs play dice on an upturned barrel, and one watches the stairs."),
    ("Old well", "The shaft is 40 feet deep. At its bottom lies a ring worth 50 gp."),
]
SETTINGS = [
    "## {key}. {title}\n{text}",
    "### {key} - {title}\n\n{text}",
    "#### {key}: {title}\n\n{text}",
    "## Room {key}: {title}\n{text}",
    "## Area {key} – {title}\n{text}",
    "## **{key}) {title}**\n{text}",
    "## {key} {title}\n{text}",
    "{key}. {title}\n-----\n{text}",
    "**{key}. {title}.** {text}",
    "**{key}. {title}:** {text}",
    "**{key} {title}**\n{text}",
    "**{key}.** *{title}.* {text}",
    "- **{key}. {title}** - {text}",
    "__Room {key}: {title}.__ {text}",
    "{key}. **{title}.** {text}",
    "{key}. **{title}**: {text}",
    "{key}. {title}: {text}",
    "{key}) {title} - {text}",
    "{key}\\. {title}: {text}",
    "({key}) {title}: {text}",
    "{key}.\t{title}\n{text}",
    "{key} {title}\n{text}",
    "Room {key}: {title}\n{text}",
    "ROOM {key} - {title}\n{text}",
    "<h3>{key}. {title}</h3>\n<p>{text}</p>",
]
KEYINGS = [
    ("1", "2", "3"),
    ("3", "3a", "4"),
    ("B1", "B2", "B3"),
    ("15", "16-17", "18"),
    ("0304", "0305", "0412"),
    ("1.1", "1.2", "1.3"),
    ("2-1", "2-2", "2-3"),
]


def keyed(setting, keys=("1", "2", "3"), between="\n\n"):
    return between.join(
        setting.format(key=key, title=title, text=text)
        for key, (title, text) in zip(keys, ROOMS, strict=True)
    )


def keys_in(text):
    return [room.key for _, room in read_text(text).rooms()]


def split(module):
    return [(level, room.key, room.title) for level, room in module.rooms()]


def words(text):
    return Counter(re.findall(r"[^\W\d_]+", text))


def words_kept(module):
    return words(" ".join([module.title, *(f"{p.key} {p.title} {p.text}" for p in module.parts)]))


@pytest.mark.parametrize("setting", SETTINGS)
def test_each_way_of_setting_a_key_gives_the_same_rooms(setting):
    for keys in KEYINGS:
        module = read_text(f"The Salt Barrow\n\nIt lies under the downs.\n\n{keyed(setting, keys)}")
        found = [(room.key, room.title, room.text.strip()) for _, room in module.rooms()]
        assert found == [(key, *room) for key, room in zip(keys, ROOMS, strict=True)]
        assert (module.title, module.warnings) == ("The Salt Barrow", ())


@pytest.mark.parametrize("attacks", ["#AT 1", "# AT: 1", "#Att 1"])
def test_a_stat_block_that_wraps_at_its_attacks_stays_whole(attacks):
    text = (
        "KEY TO THE UPPER WORKS\n1. GATE: Behind the door wait 3 orcs (AC 6; MV 120' (40')\n"
        f"{attacks}; D 1-6). Save vs.\nPoison.\nKEY TO THE DEEPS\n2. VAULT: A low chamber.\n"
    )
    module = read_text(text)
    assert split(module) == [
        ("KEY TO THE UPPER WORKS", "1", "GATE"),
        ("KEY TO THE DEEPS", "2", "VAULT"),
    ]
    assert module.parts[1].text.endswith(f"(40') {attacks}; D 1-6). Save vs. Poison.")


def test_a_count_over_a_stat_block_is_no_room():
    text = "## 1 Gate\n\n### 3 Kobolds\n\nAC 7, HD 1\n\n## 2 Hall\n\n## 3 Stables\n\nAC 7, HD 2"
    assert keys_in(text) == ["1", "2", "3"]
    assert "3 Kobolds" in read_text(text).parts[1].text
    for foes in ("2 Goblins: AC 14, HD 1", "2 Goblins (AC 6, HD 1) hide."):
        assert keys_in(f"1. CAVE:\n{foes}\n2. HALL:\nDust.\n3. PIT:\nDeep.") == ["1", "2", "3"]


def test_two_rooms_may_share_a_key_and_a_hex_may_give_its_kind():
    assert keys_in("Area 1: Gate. Open.\nAreas 2 and 3: Cells. Empty.") == ["1", "2 & 3"]
    assert keys_in("1. GATE: Open.\n2, 3, 4. CELLS: Empty.\n5. PIT: Deep.") == ["1", "2-4", "5"]
    assert keys_in("Area 1-1 – Gate: Open.\nArea 1-1A – Niche: Bare.") == ["1-1", "1-1A"]
    hexes = read_text("0101 Eelmarket (Village)\nPoor.\n\n0102 Old Ford\nDeep.")
    assert [title for *_, title in split(hexes)] == ["Eelmarket (Village)", "Old Ford"]


def test_a_page_of_a_book_has_no_blank_lines_and_breaks_anywhere():
    text = (
        "LEVEL 1\n1. GATEHOUSE A rusted door hangs open, and behind it wait\n"
        "3 orcs with spears. Their captain keeps the key to the vault in room\n"
        "2. He will trade it for his life.\n14\nThe Salt Barrow\n"
        "2. VAULT: Shelves line the walls of this low chamber, and hold some\n"
        "200 Imperial coins.\n3. CRYPT. Nothing stirs behind the door.\n"
    )
    module = read_text(text)
    assert split(module) == [
        ("LEVEL 1", "1", "GATEHOUSE"),
        ("LEVEL 1", "2", "VAULT"),
        ("LEVEL 1", "3", "CRYPT"),
    ]
    assert "behind it wait 3 orcs" in module.parts[1].text


@pytest.mark.parametrize(
    "listed",
    [
        "Rumors (d6):\n1. The well is haunted.\n2. A door opens at dusk.\n3. Stairs lead down.",
        "## Wandering monsters\n1. Two Orcs in the hall\n2. A Ghoul on the stairs\n3. Rats",
        "To open it:\n1. Turn the dial.\n2. Say the word.\n3. Push.\n4. Duck.",
        "Roll 1d4:\n\n**1** Bats\n\n**2** Rats\n\n**3** A draft\n\n**4** Nothing",
        "| d4 | What |\n|--|--|\n| 1 | A door |\n| 2 | A hall |",
        "```\n1. Gatehouse: a door\n2. Hall: a door\n```",
        "Contents\n1. Gatehouse ...... 4\n2. Guard room ...... 5\n3. Old well ...... 6",
        "**3 orcs** wait here.\n\n**4 Goblins** wait there.",
        "12\n\n13\n\n14",
    ],
)
@pytest.mark.parametrize("setting", ["## {key}. {title}\n{text}", "{key}. {title}: {text}"])
def test_lists_counts_and_page_numbers_are_not_rooms(listed, setting):
    assert read_text(f"A barrow.\n\n{listed}").warnings == (NO_KEYS,)
    first, *rest = keyed(setting).split("\n\n")
    for text in ([listed, first, *rest], [first, listed, *rest], [first, *rest, listed]):
        module = read_text("A barrow.\n\n" + "\n\n".join(text))
        assert [room.title for _, room in module.rooms()] == [title for title, _ in ROOMS]


def test_numbered_chapters_hold_rooms_and_are_none():
    key = keyed("### {key}. {title}\n{text}")
    text = f"# Barrow\n## 1. The village\nMud.\n## 2. The barrow\n{key}\n## 3. Going home\nRain."
    module = read_text(text)
    assert [title for _, _, title in split(module)] == [title for title, _ in ROOMS]
    assert module.parts[-1].text == "Rain."


@pytest.mark.parametrize("setting", ["### {key}. {title}\n{text}", "{key}. {title}: {text}"])
@pytest.mark.parametrize(
    ("upper", "lower", "names"),
    [
        ("## Level 1", "## Level 2: The deeps", ["Level 1", "Level 2: The deeps"]),
        ("## The keep", "## The cellars", ["The keep", "The cellars"]),
        ("FIRST FLOOR", "SECOND FLOOR", ["FIRST FLOOR", "SECOND FLOOR"]),
        ("", "", ["Level 1", "Level 2"]),
    ],
)
def test_levels_that_start_again_at_1(setting, upper, lower, names):
    module = read_text(f"# Barrow\n\n{upper}\n\n{keyed(setting)}\n\n{lower}\n\n{keyed(setting)}")
    assert [(level, key) for level, key, _ in split(module)] == [
        (name, key) for name in names for key in "123"
    ]


def test_a_monsters_heading_stays_in_its_room_and_an_appendix_does_not():
    text = "## 1. Den\nA smell.\n## Bear\nHD 4\n## 2. Nest\nEggs.\n## Stat blocks\nOwl: HD 1"
    *_, den, nest, appendix = read_text(text).parts
    assert (den.text, nest.text) == ("A smell.\n## Bear\nHD 4", "Eggs.")
    assert (appendix.kind, appendix.title, appendix.text) == (
        Kind.NOTES,
        "Stat blocks",
        "Owl: HD 1",
    )


def test_a_missing_or_doubled_key_is_pointed_out():
    assert read_text(keyed("## {key}. {title}", ("1", "2", "4"))).warnings == (
        "Level 1 has no room 3. It may be inside the one before.",
    )
    assert read_text(keyed("## {key}. {title}", ("1", "2", "2"))).warnings == (
        "Level 1 has more than one room 2.",
    )


def test_too_many_rooms_are_refused():
    key = "\n".join(f"## {n}. Cell" for n in range(1, 501))
    assert len(keys_in("\n".join([key] * 4))) == 2000
    with pytest.raises(Refusal, match="at most 2,000 rooms"):
        read_text("\n".join([key] * 4) + "\n## 501. One more")


PIECES = [
    *(each.format(key=n, title="Hall", text="A door.") for each in SETTINGS[:7] for n in "12"),
    *("", "# Top", "## Level 2", "Stats", "```", "| a |", "---", "3 orcs", "7", "**4** Pit", "A."),
]  # fmt: skip


@settings(max_examples=200)
@given(st.lists(st.sampled_from(PIECES) | st.text("ab 1.#*-\n", max_size=12), max_size=14))
def test_no_text_is_dropped(pieces):
    # Stars inside a word are emphasis, which a title does without.
    text = re.sub(r"(?<=[ab])\*+(?=[ab])", " ", "\n".join(pieces))
    lost = words(text) - words_kept(read_text(text))
    assert set(lost) <= {"Room", "Area"}


def test_notes_are_rooms_by_their_names_and_folders_are_levels():
    module = read_notes(
        {
            "Barrow/Upper/10 Well.md": "Deep.",
            "Barrow/Upper/09-guard-post.md": "# 9. Guard post\nOrcs.",
            "Barrow/Vaults/Room 1 - Crypt.md": "---\ntags: room\n---\nBones.",
            "Barrow/Vaults/Shrine.md": "# 2: Shrine\nSalt.",
            "Barrow/Introduction.md": "Under the downs.",
        }
    )
    assert (module.title, module.parts[0].text) == ("Barrow", "Under the downs.")
    assert split(module) == [
        ("Upper", "9", "Guard post"),
        ("Upper", "10", "Well"),
        ("Vaults", "1", "Crypt"),
        ("Vaults", "2", "Shrine"),
    ]


def test_notes_with_no_keys_are_numbered():
    module = read_notes({"Well.md": "Deep.", "Crypt.md": "Bones.", "README.md": "Hello."})
    assert split(module) == [("Level 1", "1", "Crypt"), ("Level 1", "2", "Well")]
    assert module.warnings == (NUMBERED,)


def test_a_note_may_hold_a_whole_level():
    key = keyed("## {key}. {title}\n{text}")
    module = read_notes({"Keep.md": key, "Vaults.md": key})
    assert [level for level, _, _ in split(module)] == ["Keep"] * 3 + ["Vaults"] * 3
