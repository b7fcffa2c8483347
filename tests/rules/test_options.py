"""House rules that need no writing, each played with scripted dice under every base game."""

from dataclasses import fields, replace
from random import Random

import pytest

from rules import abilities, advancement, attacks, blueprint, magic
from rules.catalog import Catalog
from rules.dice import RandomDice, TypedDice
from rules.modifier_table import read_modifiers
from rules.options import Ruleset
from rules.refusal import Refusal
from rules.scores import STARTING_SCORES, roll_scores
from rules.sheet import Sheet
from rules.sums import Modifier

BASE_GAMES = next(f for f in fields(Ruleset) if f.name == "base_game").metadata["choices"]


@pytest.fixture(params=BASE_GAMES)
def ruleset(request):
    return lambda **options: Ruleset(base_game=request.param, **options)


def sheet(rules, class_key="fighter", level=1, **scores):
    return Sheet(rules, Catalog(rules).character_class(class_key), level, STARTING_SCORES | scores)


@pytest.mark.parametrize(
    ("options", "faces", "hp"),
    [
        ({}, [1], 2),
        ({"first_hp": "most"}, [], 9),
        ({"first_hp": "most", "extra_first_hp": "1d4"}, [3], 12),
        ({"first_hp": "at_least_half"}, [2], 5),
        ({"first_hp": "at_least_half"}, [7], 8),
        ({"first_hp": "upper_half"}, [1], 6),
        ({"hp_reroll": 2}, [2, 1, 3], 4),
    ],
)
def test_a_first_level_fighters_hit_points(ruleset, options, faces, hp):
    assert advancement.roll_hit_points(sheet(ruleset(**options), con=13), TypedDice(faces)) == hp


@pytest.mark.parametrize(("class_key", "hp"), [("magic_user", 2), ("cleric", 3), ("fighter", 4)])
def test_half_the_die_in_place_of_a_roll(ruleset, class_key, hp):
    assert advancement.fixed_gain(sheet(ruleset(later_hp="choice"), class_key)) == hp
    assert advancement.fixed_gain(sheet(ruleset(later_hp="choice"), class_key, 9)) is None
    assert advancement.fixed_gain(sheet(ruleset(), class_key)) is None


@pytest.mark.parametrize(("class_key", "hp"), [("magic_user", 3), ("cleric", 4), ("fighter", 5)])
def test_the_second_level_alone_rolls_high(ruleset, class_key, hp):
    own = sheet(ruleset(upper_half_until=2), class_key)
    assert [advancement.roll_level(own, level, TypedDice([1]))[0] for level in (2, 3)] == [hp, 1]


@pytest.mark.parametrize(("class_key", "hp"), [("fighter", 4), ("dwarf", 4), ("cleric", 1)])
def test_only_fighters_and_dwarves_roll_a_1_again(ruleset, class_key, hp):
    own = sheet(ruleset(hp_reroll=1, hp_reroll_for="fighters"), class_key)
    assert advancement.roll_level(own, 2, TypedDice([1, 4]))[0] == hp


@pytest.mark.parametrize(
    ("way", "faces", "gain"),
    [("average", [], 5), ("most", [], 8), ("afresh", [6, 7], 6), ("afresh", [1, 1], 1)],
)
def test_a_fighter_with_7_hp_reaches_level_2(ruleset, way, faces, gain):
    own = sheet(ruleset(later_hp=way))
    assert advancement.roll_level(own, 2, TypedDice(faces), max_hp=7)[0] == gain


def test_a_random_character_follows_the_options(ruleset):
    rules = ruleset(first_hp="most", later_hp="most", ability_tables="fifteen", score_dice="1d2+9")
    paper = blueprint.random_character(Catalog(rules), RandomDice(Random(1)), "fighter", 3)
    assert paper.max_hp == 24
    assert set(paper.scores.values()) <= {10, 11}


def test_the_worst_of_seven_scores_is_dropped(ruleset):
    faces = [face for face in (4, 6, 1, 3, 5, 2, 2) for _ in range(3)]
    rolled = roll_scores(TypedDice(faces), rules=ruleset(score_rolls=7))
    assert [each.total for each in rolled.values()] == [12, 18, 9, 15, 6, 6]


@pytest.mark.parametrize(
    ("options", "modifiers"),
    [
        ({"ability_tables": "fifteen"}, {3: 0, 14: 0, 15: 1, 18: 1}),
        ({"ability_tables": "one"}, {3: -1, 8: -1, 9: 0, 12: 0, 13: 1}),
        ({"ability_tables": "twenty"}, {1: -5, 2: -4, 3: -3, 12: 0, 19: 4, 20: 5, 25: 5}),
        ({"ability_tables": "halves"}, {3: -4, 9: -1, 11: 0, 18: 4}),
        ({"ability_tables": "own", "own_modifiers": "5 or less −2; 17–18 = 2"}, {4: -2, 19: 2}),
        ({"ability_tables": "own", "own_modifiers": "6-7 -1"}, {5: 0, 6: -1, 8: 0}),
    ],
)
def test_modifier_tables(ruleset, options, modifiers):
    rules = ruleset(**options)
    assert {score: abilities.modifier(score, rules) for score in modifiers} == modifiers


def test_with_only_15_mattering_charm_moves_a_reaction_one_step_the_friendly_way(ruleset):
    rules = ruleset(ability_tables="fifteen")
    friendly = 1 if abilities.reaction_modifier(18, ruleset()) > 0 else -1
    assert [abilities.reaction_modifier(cha, rules) for cha in (3, 14, 18)] == [0, 0, friendly]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" ", "List scores"),
        ("high: 1", "such as"),
        ("9-4: 1", "low to high"),
        ("3+: 1, 9: 0", "twice"),
    ],
)
def test_a_bad_modifier_table_is_refused(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_modifiers(text)


@pytest.mark.parametrize(
    ("options", "faces", "total"),
    [
        ({}, [3], 14),
        ({"critical_damage": "most"}, [], 11),
        ({"critical_damage": "twice"}, [3, 5], 11),
        ({"critical_damage": "double"}, [3], 12),
        ({"exploding_damage": True}, [8, 2], 21),
        ({"critical_damage": "most", "exploding_damage": True}, [], 11),
    ],
)
def test_a_critical_hit_with_1d8_plus_1_and_2_for_strength(ruleset, options, faces, total):
    rules = ruleset(**options)
    wounding = attacks.Wounding("1d8+1", (Modifier("STR", 2),), critical=True)
    rolled = attacks.roll_damage(wounding, TypedDice(faces), "Bran", rules)
    assert attacks.damage_from(wounding, rolled, rules).total == total
    plain = attacks.roll_damage(replace(wounding, critical=False), TypedDice([3]), "Bran", rules)
    assert plain.total == 4


@pytest.mark.parametrize(
    ("way", "faces", "total"),
    [("add_most", [], 13), ("most", [], 5), ("twice", [2], 7), ("double", [], 10)],
)
def test_a_critical_5_on_a_d8_rolled_aloud(way, faces, total):
    rolled, _ = attacks.critical_by_hand("5", 8, TypedDice(faces), Ruleset(critical_damage=way))
    assert rolled.total == total


@pytest.mark.parametrize("class_key", ["magic_user", "elf"])
def test_four_first_spells_and_the_int_modifier(ruleset, class_key):
    rules = ruleset(first_spells=4, first_spells_by_int=True)
    assert [magic.starting_spells(sheet(rules, class_key, int=n)) for n in (8, 10, 16)] == [3, 4, 6]
