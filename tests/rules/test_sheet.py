from dataclasses import replace
from random import Random

import pytest

from rules import abilities, encumbrance
from rules.bands import ORDINARY_ATTACK
from rules.blueprint import random_character
from rules.catalog import Catalog
from rules.classes import shipped_classes
from rules.defense import Onslaught, guards
from rules.dice import RandomDice
from rules.effects import Effect
from rules.gear import find_gear
from rules.legality import faults
from rules.mastery import why_not_train
from rules.options import PRESETS
from rules.packs import pack_for
from rules.protection import armor_text
from rules.saves import THREATS
from rules.sheet import Carried, Sheet
from rules.talents import thief_skill

BLEND, DORMS, BOOK = (PRESETS[key].rules for key in ("grit_and_wounds", "dorms", "book"))
SCORES = {"str": 18, "int": 16, "wis": 13, "dex": 8, "con": 5, "cha": 3}


def sheet(rules=BLEND, key="fighter", level=1, worn=(), **more):
    gear = tuple(Carried(n, n, find_gear(n, rules), Effect(n), equipped=True) for n in worn)
    return Sheet(rules, Catalog(rules).character_class(key), level, SCORES, carried=gear, **more)


def test_on_the_wider_table_9_gives_0_and_12_gives_1():
    assert [abilities.modifier(score, DORMS) for score in (9, 12)] == [0, 1]
    assert abilities.modifier(12, BLEND) == 0


def test_scores_off_the_table_use_the_nearest_column():
    assert [abilities.modifier(score, BLEND) for score in (1, 25)] == [-3, 3]


def test_charisma_18_is_friendlier_in_either_base_game():
    assert abilities.reaction_modifier(18, BLEND) == 3  # High is friendly.
    assert abilities.reaction_modifier(18, DORMS) == -2  # Low is friendly.
    assert abilities.reaction_modifier(18, replace(BLEND, ability_tables="four")) == 3


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        (BLEND, "CON - - DEX STR DEX WIS INT WIS CHA"),
        (DORMS, "CON CON - DEX CON DEX - WIS WIS WIS"),
        (BOOK, "- - - - - - WIS WIS WIS WIS"),
    ],
)
def test_each_threat_uses_one_ability(rules, expected):
    used = [sheet(rules).save(threat).modifiers for threat in THREATS]
    assert " ".join(each[0].name if each else "-" for each in used) == expected


def test_a_wand_of_fear_is_wands_with_charisma():
    trial = sheet().save("wands", "cha")
    assert (trial.target, trial.bonus) == (13, -3)


@pytest.mark.parametrize(("rules", "shown"), [(BLEND, "+2"), (BOOK, "7"), (DORMS, "11")])
def test_armor_comes_from_the_base_game_and_is_shown_its_way(rules, shown):
    assert armor_text(sheet(rules, worn=("Leather", "Shield")).defense.total, rules) == shown


def test_conditions_still_apply_to_an_overridden_number():
    cursed = sheet(overrides={"defense": 5}, conditions=(Effect("Cursed", defense=-2),))
    assert (cursed.defense.total, cursed.defense.overridden) == (3, True)


def test_a_dwarf_at_the_last_level_improves_by_xp():
    assert [sheet(key="dwarf", level=12, xp=xp).thac0.total for xp in (660_000, 1_000_000)] == [
        13,
        11,
    ]


def test_a_mystic_has_armor_without_wearing_any():
    assert sheet(key="mystic", level=5).defense.total == 4 - 1


def test_a_halfling_and_a_skilled_swordsman_have_guards_to_tick():
    club = Onslaught(ORDINARY_ATTACK, 19, armed=True, large=True)
    own = sheet(key="halfling", level=8, worn=["Short sword"], mastery={"Short sword": 2})
    assert [(guard.key, guard.bonus.value, guard.usual) for guard in guards(own, club)] == [
        ("mastery", 1, True),
        ("small", 2, True),
    ]


def test_clothes_weigh_nothing_when_worn():
    assert encumbrance.load(sheet(worn=["Long cloak"])).carried.total == 0


def test_what_a_class_forbids():
    assert "A druid must be Neutral." in faults(sheet(key="druid", level=9), "Lawful")
    assert "Too many weapon choices are spent." in faults(
        sheet(key="cleric", mastery={"Mace": 5}), "Lawful"
    )
    assert "may not use" in why_not_train(sheet(key="cleric"), find_gear("Dagger", BLEND))


def test_a_thiefs_skill_is_found_by_its_key():
    assert thief_skill(sheet(key="thief"), "hear_noise").odds == "30%"


def test_a_pack_with_a_two_handed_weapon_has_no_shield():
    pack = pack_for(Catalog(BLEND), shipped_classes("cyclopedia")["cleric"], 20_000, ["Staff"])
    assert {gear.name for gear, _ in pack} & {"Staff", "Shield"} == {"Staff"}


def test_a_random_character_meets_even_absurd_requirements_and_a_short_spell_list():
    mage = shipped_classes("cyclopedia")["magic_user"]
    sage = replace(mage, key="sage", minimums=dict.fromkeys(SCORES, 18), spell_lists=())
    paper = random_character(Catalog(BLEND, own=(sage,)), RandomDice(Random(1)), "sage", 1)
    assert set(paper.scores.values()) == {18}
