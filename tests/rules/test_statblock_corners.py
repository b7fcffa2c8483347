"""The odder things that books, spreadsheets and Foundry write."""

import json

import pytest

from campaign.hosting.management.commands.read_monsters import as_json
from campaign.npcs.files import read_file
from rules.monsters import Monster
from rules.protection import SCALES
from rules.refusal import Refusal
from rules.statblocks.attacks import read_attacks
from rules.statblocks.figures import read_armor, read_hit_dice, read_hp, read_saves
from rules.statblocks.grid import read_rows


def monsters(text):
    return read_file(text.encode()).monsters


@pytest.mark.parametrize(
    ("attacks", "damage", "line"),
    [
        ("1 bite, 1 gaze", "1d10", "bite (1d10) and gaze"),
        ("2 claws, 1 bite", "1d4/1d8", "2 × claws (1d4) and bite (1d8)"),
        ("2 claws/1 bite", "1d3/1d3/1d6 or 1d8", "2 × claws (1d3) and bite (1d6) or claws (1d8)"),
        ("2 claws, 1 bite", "1d8 bite, 1d4 claw", "2 × claws (1d4) and bite (1d8)"),
        ("2 claws (1d4/1d6)", "", "claws (1d4) and claws (1d6)"),
        ("weapon (1d6 or 1d8)", "", "weapon (1d6) or weapon (1d8)"),
        ("bite (1d6) + poison", "", "bite (1d6, poisoned, save vs poison)"),
        (
            "claw (1d3), bite (1d4), all plus fear",
            "",
            "claw (1d3, afraid, save vs fear) and bite (1d4, afraid, save vs fear)",
        ),
        ("touch (fear) + poison", "", "touch (afraid, save vs fear)"),
        ("bite", "3", "bite (3)"),
        ("touch (1d4, drains 2 levels)", "", "touch (1d4, drains 2 levels)"),
    ],
)
def test_attacks_meet_their_damage(attacks, damage, line):
    found = read_attacks(attacks, damage)
    assert (Monster("", attacks=found.attacks).attack_line, found.warnings) == (line, ())


@pytest.mark.parametrize(
    ("attacks", "damage", "doubt"),
    [
        ("3", "1d4/1d6", "do not match"),
        ("claw, bite, tail", "1d4/1d6", "do not match"),
        (", ".join(f"{letter}aw (1d4)" for letter in "bcdefghijklmn"), "", "first 12"),
        ("bite (1d0)", "", "Damage was not read"),
        ("1-4 × tentacle (1d4)", "", "varies"),
    ],
)
def test_doubtful_attacks_say_so(attacks, damage, doubt):
    assert doubt in " ".join(read_attacks(attacks, damage).warnings)


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("0.5", "1/2"),
        ("1d4 hp", "1/2"),
        ("1 hp", "1 hp"),
        ("6-8", "6 to 8"),
        ("2d0", None),
        ("0 hp", None),
        ("varies", None),
    ],
)
def test_hit_dice(written, read):
    dice = read_hit_dice(written)
    assert (dice and dice.without_stars) == read


def test_other_figures():
    assert (read_armor("[14]"), read_hp("3x6", 6), read_saves("varies")) == (
        (5, None),
        (3,) * 6,
        None,
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Grub: AAC 14, HD 2", {"ac": 5}),
        ("Grub: AC 6, 2 HD, ML 9", {"hd": "2"}),
        ("Grub: AC 6, HD 2, Att 1 × spear (1d6\nor 1d8), ML 9", {"damage": ["1d6", "1d8"]}),
        ("Grub: AC 6, HD 2, Att bite (1d6. Slow), SV D14 W15 P16 B17 S18", {"damage": ["1d6"]}),
        ("Grub\nAC: 6\nHD: 2\nDamage: 1d6 and slime that\nsticks\nMorale: 9", {"morale": 9}),
        ("Grub: DAC 4, HD 2, AB +3", {"ac": 4, "thac0": 16}),
        ("Grub: AC 6, HD 2, THAC0: By HD", {"thac0": 18}),
        ("Three Grubs: AC 6, HD 2", {"count": 3}),
        ("Room 12 Grub: AC 6, HD 2", {"name": "Room 12 Grub", "count": None}),
        ("Grub: AC 6, HD 2, Att 1 bite\nwith venom, ML 9", {"morale": 9}),
        ("Grub\nAC 6\nHD 2\nAttacks: 1 bite\nor so they say\nMorale: 9", {"morale": 9}),
        ("Grub\nAC: 6\nHD: 2\n\nIt lurks in bogs.\n\nMorale: 9", {"morale": 9}),
        ("Grub\nAC: 6\nMove:\n\nHD: 2", {"hd": "2"}),
        (
            "Grub: AC 6, HD 2, ML 9.\n\nThey move 30 miles, and their morale 7 kin flee.",
            {"morale": 9},
        ),
        ("Grub: AC 6, HD 2.\n\nTheir chief has morale 11 and 30 xp.", {"morale": None}),
    ],
)
def test_one_block(text, expected):
    (reading,) = monsters(text)
    assert {name: as_json(reading)[name] for name in expected} == expected


@pytest.mark.parametrize(
    "text",
    [
        "Grub: AC 6; HD 2; ML 7; Ogre: AC 5; HD 4",
        "Grub: AC 6; HD 2. Ogre: AC 5; HD 4",
        "Grub: AC 6; HD 2\nOgre\nAC 5; HD 4",
        "Grub: AC 6; HD 2.\nOgre: THAC0 15; DAC 5",
    ],
)
def test_where_one_block_ends_and_the_next_begins(text):
    assert [(each.monster.name, each.monster.ac) for each in monsters(text)] == [
        ("Grub", 6),
        ("Ogre", 5),
    ]


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("Grub: AC 6, HD 2, ML 14", "not from 2 to 12"),
        ("Grub: AC 6, HD 6-8", "is a range"),
        ("3 Grubs: AC 6, HD 2, hp 4, 5", "hit points for 2"),
        (f"Name,AC,HD\n{'Grub' * 20},6,2", "name is cut"),
        (f"Name,AC,HD,Notes\nGrub,6,2,{'Slimy. ' * 9000}", "characters of its text"),
        ("Name,AC,HD\nGrub,6,2,extra", "more cells"),
    ],
    ids=lambda value: value[:20],
)
def test_doubts(text, doubt):
    assert doubt in " ".join(monsters(text)[0].doubts)


def test_a_figure_given_twice_starts_another_block():
    assert [each.monster.ac for each in monsters("Grub: AC 6, HD 2, AC 5, HD 4")] == [6, 5]


def test_a_header_far_down_is_not_looked_for():
    assert read_rows([["Notes"]] * 500 + [["Name", "AC", "HD"], ["Grub", "6", "2"]]) is None


def test_a_scale_changes_only_an_ac_that_lacks_one():
    assert [
        each.on_scale(next(iter(SCALES))).monster.ac for each in monsters("Grub: AC 6, HD 2")
    ] == [6]


def test_rows_that_are_not_monsters_are_named():
    haul = read_file(
        b"Beast,AC,HD,ML,Notes,Special\nGrub,6,2,,Slimy,Slow\nSwamp things,,\nTotal,6,2\n"
    )
    assert [(each.monster.name, each.monster.special) for each in haul.monsters] == [
        ("Grub", "Slimy\nSlow")
    ]
    assert haul.skipped == ("Row 3 has no statistics: “Swamp things”.", "Row 4 is a row of totals.")


def actor(kind="monster", items=(), name="Grub", **system):
    return {
        "name": name,
        "type": kind,
        "system": {"ac": {"value": 6.0}, **system},
        "items": list(items),
    }


def item(kind, name, **system):
    return {"type": kind, "name": name, "system": system}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("AC 1, " * 130_000, "too much"),
        ('Name,AC,HD\nGrub,6,"' + "x" * 200_000, "closing quote"),
        ('{"a":' * 100_000, "nested too deeply"),
        (json.dumps([actor("character")] * 101), "characters. Split"),
    ],
    ids=lambda value: value[:12],
)
def test_refusals(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_file(text.encode())


def test_foundry_monsters_with_something_amiss():
    claws = [item("weapon", "Claw", damage="special")] * 13
    actors = [
        actor(
            hp={"hd": "3", "max": 3}, items=[item("ability", "Slime", description="<p>Sticky</p>")]
        ),
        actor(hp={"hd": "6d10"}, thac0={"value": 19}, items=claws),
        actor("vehicle"),
        actor(ac={}),
        actor("character", name=""),
    ]
    haul = read_file(json.dumps(actors).encode())
    small, odd = haul.monsters
    assert (small.monster.hd, small.monster.special, len(haul.skipped)) == (
        "3 hp",
        "Slime: Sticky",
        3,
    )
    assert all(
        doubt in " ".join(odd.warnings)
        for doubt in ("first 12", "could not be read", "default", "d10s")
    )


def test_a_foundry_characters_belongings():
    items = [
        item("item", "Gold pieces", quantity={"value": 30}),
        item("armor", "Chain mail +1", equipped=True),
        item("armor", "Shield", equipped=True),
        item("armor", "Bark", equipped=True),
        item("item", ""),
        *[item("item", "Pebble")] * 200,
    ]
    (read,) = read_file(
        json.dumps(actor("character", items, details={"class": "Bard"})).encode()
    ).characters
    assert (read.coins, read.worn) == ({"gp": 30}, ("Chain mail", "Shield"))
    assert all(
        doubt in " ".join(read.warnings)
        for doubt in ("Bard", "first 200", "Add its bonus", "“Bark”")
    )
