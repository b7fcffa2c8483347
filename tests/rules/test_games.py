import re
from dataclasses import replace
from pathlib import Path

import pytest

from campaign.characters.models import Spoil
from campaign.fights.models import Group
from rules import abilities, encounters, encumbrance, recovery, tables, talents
from rules.catalog import Catalog
from rules.dice import TypedDice
from rules.effects import Effect
from rules.games import NAMES
from rules.options import PRESETS
from rules.sheet import Carried, Sheet
from tests.support.table import Table

HERE = Path(__file__).parent
BX = PRESETS["bx"].rules


@pytest.fixture
def made_up(monkeypatch):
    monkeypatch.setitem(tables.FOLDERS, "made_up", HERE / "made_up_game")


def sheet(rules, key="fighter", level=1, kit=(), coins=0):
    catalog = Catalog(rules)
    carried = tuple(Carried(n, n, catalog.gear[n], Effect(n), equipped=True) for n in kit)
    scores = dict.fromkeys(abilities.ABILITIES, 10)
    return Sheet(rules, catalog.classes[key], level, scores, carried=carried, coins=coins)


def test_a_made_up_game_plays_a_fight(db, made_up):
    table = Table("book", mastery="none")
    gm, alex = table.visitor(table.gm), table.visitor(table.alex)
    gm.edit("options", base_game="made_up")
    assert "Lanterns and Ladders" in alex.open("rules").text
    gm.send("add_foes", name="Wick Eaters", hp="9")
    group, ladder = table.one(Group), table.give("bran", "Ladder")
    (foe,) = group.members
    gm.send("reaction", face=[4, 4])
    assert "sing" in table.log[-1]
    # The folder gives Bran a THAC0 of 11, so AC 2 takes a 9.
    alex.send("attack", "bran", strike=f"{ladder.key}-melee", target=foe, face=[8])
    assert table.creature(foe).hp == 9
    alex.send("attack", "bran", strike=f"{ladder.key}-melee", target=foe, face=[9, 3, 3, 3])
    assert table.creature(foe).is_dead
    assert group.band.monster.effective_thac0 == 4
    assert group.band.monster.save_target("spells") == 7
    gm.edit("end_fight", group.fight.key)
    assert table.one(Spoil).xp == 77


def test_a_table_that_is_neither_there_nor_borrowed_is_an_error(made_up):
    with pytest.raises(LookupError, match=r"made_up has no turning\.csv"):
        tables.rows("made_up", "turning")


def test_no_code_names_a_game_but_the_presets_and_the_default():
    named = re.compile("|".join(f'"{key}"' for key in NAMES))
    code = [*HERE.parents[1].glob("rules/**/*.py"), *HERE.parents[1].glob("templates/**/*.html")]
    found = {path.name for path in code if named.search(path.read_text(encoding="utf-8"))}
    assert found == {"options.py", "tables.py"}


def test_product_identity_appears_only_in_the_license():
    identity = re.compile(r"old.school essentials|necrotic gnome", re.IGNORECASE)
    root = HERE.parents[1]
    shown = [*root.glob("rules/data/*/*"), *root.glob("templates/**/*.html"), root / "README.md"]
    shown += root.glob("rules/house/shelves/*")
    shown += [*root.glob("docs/*.md"), *root.glob("campaign/**/*.py"), *root.glob("rules/**/*.py")]
    found = [path.name for path in shown if identity.search(path.read_text(encoding="utf-8"))]
    assert found == ["LICENSE-OGL.md"]


def test_bx_classes():
    classes = Catalog(BX).classes
    caps = {key: kind.last_level for key, kind in classes.items() if kind.last_level != 14}
    assert caps == {"dwarf": 12, "elf": 10, "halfling": 8, "normal_man": 0}
    assert classes["cleric"].at(6).slots == (2, 2, 1, 1)
    assert (classes["fighter"].at(4).thac0, classes["fighter"].at(4).saves[0]) == (17, 10)
    odds = {skill.key: skill.odds for skill in talents.thief_skills(sheet(BX, "thief", 3))}
    assert (odds["find_remove_traps"], odds["hear_noise"]) == ("20%", "3 in 6")
    assert talents.turning_table(sheet(BX, "cleric")) == {"1 HD": "7", "2 HD": "9", "2* HD": "11"}
    assert len(Catalog(BX).spells) == 106


def test_bx_meetings():
    assert [abilities.initiative_modifier(dex, BX) for dex in (3, 4, 12, 17, 18)] == [
        -2,
        -1,
        0,
        1,
        2,
    ]
    results = [encounters.reaction(TypedDice(faces), BX).result for faces in ([1, 2], [5, 6])]
    assert results == ["are hostile", "are indifferent"]


@pytest.mark.parametrize(
    ("way", "kit", "coins", "feet"),
    [
        ("coins", ["Leather", "Normal sword", "Backpack", "Lantern"], 60, 120),
        ("coins", ["Leather", "Normal sword", "Backpack", "Lantern"], 61, 90),
        ("coins", [], 601, 60),
        ("coins", [], 1600, 30),
        ("coins", [], 1601, 0),
        ("armor", ["Two-handed sword", "Shield"], 400, 120),
        ("armor", ["Leather"], 0, 90),
        ("armor", ["Plate mail"], 0, 60),
        ("armor", ["Chain mail"], 1600, 30),
        ("armor", [], 1601, 0),
    ],
)
def test_bx_load(way, kit, coins, feet):
    laden = sheet(replace(BX, encumbrance=way), kit=kit, coins=coins)
    assert encumbrance.movement(laden).total == feet


def test_every_weapon_does_a_d6_unless_damage_is_variable():
    def damage(rules):
        return [Catalog(rules).gear[key].damage for key in ("Dagger", "Polearm", "Burning oil")]

    assert damage(BX) == ["1d6", "1d6", "1d8"]
    assert damage(replace(BX, variable_damage=True)) == ["1d4", "1d10", "1d8"]


def test_bx_heals_only_by_a_whole_days_rest():
    healed = [recovery.morning_healing(TypedDice([2]), BX, rested=r).total for r in (False, True)]
    assert healed == [0, 2]


def test_what_a_campaign_has_outlives_a_move_to_a_game_without_it():
    catalog = Catalog(BX)
    assert catalog.character_class("mystic").name == "Mystic"
    assert catalog.find_gear("Banded mail").defense == 5
    assert catalog.find_spell("magic_user-analyze").level == 1
    assert catalog.find_spell("magic_user-fireball").name == "Fire Ball"
