from dataclasses import replace
from itertools import product
from random import Random

import pytest

from rules import abilities, encounters, magic, mastery
from rules.blueprint import random_character
from rules.catalog import Catalog
from rules.classes import shipped_classes
from rules.dice import RandomDice, TypedDice
from rules.effects import Effect
from rules.legality import faults
from rules.level_table import read_levels, write_levels
from rules.options import PRESETS, Ruleset
from rules.pasted import read_gear
from rules.refusal import Refusal
from rules.scores import STARTING_SCORES, points_left
from rules.sheet import Carried, Sheet
from rules.sums import Modifier


def sheet_for_class(key, rules=None, level=1, **scores):
    rules = rules or Ruleset()
    return Sheet(rules, shipped_classes(rules.base_game)[key], level, STARTING_SCORES | scores)


def test_on_the_wide_table_9_gives_nothing_and_12_gives_1():
    assert [abilities.modifier(n, PRESETS["dorms"].rules) for n in (9, 12)] == [0, 1]


@pytest.mark.parametrize("preset", ["book", "dorms"])
def test_charisma_18_makes_a_friendly_reaction_more_likely(preset):
    rules = PRESETS[preset].rules

    def friendly(cha):
        charm = Modifier("CHA", abilities.reaction_modifier(cha, rules))
        throws = (TypedDice(faces) for faces in product(range(1, 7), repeat=2))
        return sum(encounters.reaction(d, rules, charm).result == "are friendly" for d in throws)

    assert friendly(18) > friendly(10)


def test_point_buy():
    assert points_left(STARTING_SCORES | {"str": 18, "int": 8}) == 0
    assert points_left(STARTING_SCORES | {"str": 18}) == -2
    with pytest.raises(Refusal, match="6 cannot be bought"):
        points_left(STARTING_SCORES | {"str": 6})


def test_with_int_plus_2_a_magic_user_starts_with_4_spells_and_an_elf_2_and_each_copies_6():
    casters = [sheet_for_class(key, int=16) for key in ("magic_user", "elf")]
    assert [(magic.starting_spells(s), magic.copies_a_day(s)) for s in casters] == [(4, 6), (2, 6)]


def test_without_house_magic_it_is_two_spells_and_no_limit():
    caster = sheet_for_class("magic_user", PRESETS["book"].rules, int=18)
    assert (magic.starting_spells(caster), magic.copies_a_day(caster)) == (2, None)


@pytest.mark.parametrize("preset", PRESETS)
def test_every_random_character_is_legal(preset):
    catalog, dice = Catalog(PRESETS[preset].rules), RandomDice(Random(preset))
    for kind in catalog.classes.values():
        for row in kind.levels:
            paper = random_character(catalog, dice, kind.key, row.level)
            lines = read_gear(paper.gear, catalog)
            worn = [Carried(x.name, x.name, x.gear, Effect(""), 1, x.gear.is_worn) for x in lines]
            sheet = Sheet(catalog.rules, kind, paper.level, paper.scores, paper.xp, tuple(worn))
            sheet = replace(sheet, mastery=paper.mastery)
            assert faults(sheet, paper.alignment) == [], paper
            assert (paper.level, paper.xp) == (row.level, row.xp)
            assert bool(paper.mastery) == bool(mastery.choices(sheet))
            assert row.hit_dice <= paper.hp - row.fixed_hp <= row.hit_dice * (kind.hit_die + 4)
            assert len(set(paper.spells)) >= magic.starting_spells(sheet)
            assert all(3 <= score <= 18 for score in paper.scores.values())
            assert min(paper.coins.values()) >= 0
            assert catalog.rules.new_scores == "rolled" or points_left(paper.scores) >= 0


@pytest.mark.parametrize("game", ["cyclopedia", "labyrinth_lord"])
def test_every_level_table_reads_back_as_written(game):
    for kind in shipped_classes(game).values():
        assert read_levels("Level XP\n\n" + write_levels(kind.levels)) == kind.levels


FIRST = "1 0 1 0 19 12 13 14 15 16\n"


@pytest.mark.parametrize("second", ["2;2 000;2", "2,2000.0,2.00", "2\t2\u202f000\t2", "2 2,000 2"])
def test_numbers_as_spreadsheets_write_them(second):
    level = read_levels(f"{FIRST}{second} 0 19 12 13 14 15 16")[1]
    assert (level.xp, level.hit_dice) == (2000, 2)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "from 1 to 99 levels"),
        (FIRST + "3 9 2 0 19 1 1 1 1 1", "comes after level 1"),
        (FIRST + "2 0 2 0 19 1 1 1 1 1", "more XP"),
        ("1 0 2 0 19 1 1 1 1 1\n2 9 1 0 19 1 1 1 1 1", "fewer hit points"),
        ("l" + FIRST[1:], "“l” is not a whole number"),
        ("1 0 one", "not a whole number"),
        ("1 0 1", "needs level, XP"),
        ("1 0 0 0 19 1 1 1 1 1", "out of range"),
    ],
)
def test_a_bad_level_table_names_its_fault(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_levels(text)
