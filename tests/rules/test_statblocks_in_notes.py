"""Stat blocks as wikis, vaults and dungeon keys write them."""

import pytest

from campaign.npcs.files import read_text
from rules.statblocks.encounters import names_exactly

STATBLOCK = """```statblock
layout: OSE
name: Moss Drake
image:
ac: 4(15)
hit_dice: 5D8
thaco: 15(+4)
moral: 9
actions:
  - name: 1x Bite
    desc: D20 to hit, 5 (1d10) damage
```"""


def read(text):
    (reading,) = read_text(text).monsters
    return reading


@pytest.mark.parametrize(
    ("written", "line"),
    [
        (
            "#AT 2 claws/1 bite + breath; D 1-8/1-8/4-32",
            "2 × claws (1d8) and bite (4d8) and breath (save vs breath)",
        ),
        (
            "#AT 2 claws, bite, breath; D 1d4/1d8/3d6",
            "2 × claws (1d4) and bite (1d8) and breath (3d6, save vs breath)",
        ),
        ("#AT 1 bite + breath; D 3-12 + 3-18", "bite (3d4) and breath (3d6, save vs breath)"),
        ("#AT 1; D 3-12 + 3-18", "attack (3d4+3d6)"),
        ("#AT 2 bites; D 1d4 + Poison (2)", "2 × bites (1d4, poisoned, save vs poison)"),
        ("#AT 2 bites; D 1d4 + poison (2d6)", "2 × bites (1d4, poisoned, save vs poison)"),
        ("#AT 1 bite; D 1d4 + 1d4/round", "bite (1d4)"),
        ("Att 1 × beak (1d3 plus 1-4 blood drain each round)", "beak (1d3)"),
        ("MV 60' (20') 1d10 F2", "attack (1d10)"),
        ("hp 9 1d4/1d4/2d6 F5", "2 × attack (1d4) and attack (2d6)"),
    ],
)
def test_damage_goes_to_the_attack_that_deals_it(written, line):
    assert read(f"Grub: AC 6; HD 2; {written}; ML 7").monster.attack_line == line


def test_damage_that_comes_later_is_pointed_out():
    reading = read("Leech: AC 7, HD 2, D 1d4 + 1d6/round, ML 9")
    assert reading.damage == ("1d4", "1d6")
    assert reading.warnings == ("“+ 1d6/round” comes after the hit, and is left to you.",)


@pytest.mark.parametrize(
    ("lead", "name", "count"),
    [
        ("11 Mire Newt 1D6 30' x 20'", "Mire Newt", None),
        ("12) Ogre", "Ogre", None),
        ("11 Goblins (4)", "Goblins", 4),
        ("**three horned marsh elk**", "three horned marsh elk", None),
        ("Three horned toads:", "horned toads", 3),
        ("The loft is home to a half-starved **chimney\nlynx**", "chimney lynx", None),
        ("In the hall wait three hungry **cave bears**", "cave bears", 3),
        ("The loft is home to a chimney\nlynx", "chimney lynx", None),
        ("Guardian of the Gate", "Guardian of the Gate", None),
    ],
)
def test_the_name_and_the_head_count(lead, name, count):
    reading = read(f"{lead} (AC 6, HD 2, D 1d6, ML 7)")
    assert (reading.monster.name, reading.count, reading.doubts) == (name, count, ())


def test_a_number_that_may_be_a_rooms_is_asked_about():
    assert "room's number" in read("13 Troll AC 4 HD 6 D 1d10 ML 9").doubts[0]


def test_figures_given_for_each_size_are_one_monster():
    reading = read(
        "Strider\nAC: 5\nHit Dice: 4 to 6 (18 / 22 / 27hp)\nXP: 4 HD: 240; 5 HD: 360; 6 HD: 500"
    )
    assert (reading.count, reading.monster.hp, reading.monster.xp) == (None, (18,), 240)


@pytest.mark.parametrize(
    "text",
    [
        STATBLOCK,
        STATBLOCK.replace("\n", "\r"),
        "A **Moss Drake** _(AC4/5HD/15THAC0/9ML/60'/1xBite 1d10)_ blocks the stair.",
        "Moss Drake: 4 AC, 5 HD, 15 THAC0, 9 ML, bite 1d10",
        "name: Moss Drake\nac: 4\nhit dice: 5\nthac0: 15\nattack: bite (1d10)\nmorale: 9",
        "# Moss Drake\n\n| Armor Class      | 4 [15]      |\n| ---------------- | ----------- |\n"
        "| Hit Dice         | 5           |\n| Attacks          | bite (1d10) |\n"
        "| THAC0            | 15 [+4]     |\n| Morale           | 9           |",
    ],
    ids=range(6),
)
def test_each_layout_reads_alike(text):
    found = read(text).monster
    figures = (found.name, found.ac, found.hd, found.thac0, found.morale, found.attack_line)
    assert figures == ("Moss Drake", 4, "5", 15, 9, "bite (1d10)")


def test_a_note_may_hold_both_kinds_of_block():
    haul = read_text(f"Grub: AC 6, HD 2.\n\n{STATBLOCK}\n\nOgre: AC 5, HD 4.")
    assert [each.monster.name for each in haul.monsters] == ["Grub", "Moss Drake", "Ogre"]


@pytest.mark.parametrize(
    ("text", "name", "exact"),
    [
        ("3 goblins scouting", "Goblin", True),
        ("Goblins (4), asleep", "Goblin", True),
        ("A giant rat gnawing a boot", "Giant Rat", True),
        ("2 Lizard men", "Lizard Man", True),
        ("1 Fungus Goblins scouting", "Goblin", False),
        ("1 wolf spider", "Wolf", False),
        ("Goblin king", "Goblin", False),
        ("2 orcs and a troll", "Orc", False),
        ("4 goblins riding wolves", "Goblin", False),
        ("Tracks of an ogre", "Ogre", False),
    ],
)
def test_whether_an_encounter_names_one_monster_beyond_doubt(text, name, exact):
    assert names_exactly(text, name) == exact
