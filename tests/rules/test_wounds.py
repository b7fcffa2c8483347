from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import product
from random import Random

import pytest

from rules.dice import RandomDice, TypedDice
from rules.options import Ruleset
from rules.wounds import HIGHEST_TOTAL, ROUNDS_OUT, WEEKS_TO_RECOVER, Result, roll_wound

RULES = Ruleset()


def wound(*faces, rules=RULES, **circumstances):
    return roll_wound(TypedDice(faces, then=RandomDice(Random(0))), rules, **circumstances)


def odds(**circumstances):
    results = Counter(wound(*dice, **circumstances).result for dice in product(range(1, 11), [1]))
    for dice in product(range(1, 11), range(2, 7)):
        fits = dice[0] in range(5, 9)
        results[wound(*(dice if fits else dice[:1]), **circumstances).result] += 1
    return {result: Fraction(count, 60) for result, count in results.items()}


def test_a_broken_bone_on_a_bare_head_is_fatal():
    assert wound(7, 1).result == Result.FATAL_WOUND


def test_a_helm_leaves_a_head_wound_as_rolled_unless_switched_off():
    assert wound(7, 1, helm=True).result == Result.BROKEN_BONE
    strict = replace(RULES, helm_saves_head=False)
    assert wound(7, 1, helm=True, rules=strict).result == Result.FATAL_WOUND


def test_the_chest_is_not_fatal():
    roll = wound(7, 2)
    assert (roll.result, roll.location) == (Result.BROKEN_BONE, "chest")


def test_a_1_on_the_second_drop_is_a_grisly_death():
    assert wound(1, earlier_rolls=1).result == Result.GRISLY_DEATH


def test_the_odds_of_a_first_drop():
    assert odds()[Result.DEAD] == Fraction(1, 5)
    assert odds()[Result.FATAL_WOUND] == Fraction(4, 15)
    assert odds(helm=True)[Result.FATAL_WOUND] == Fraction(1, 5)


@pytest.mark.parametrize(
    ("faces", "helm", "result", "out", "weeks"),
    [
        ((3,), False, Result.FATAL_WOUND, None, "3d6"),
        ((5, 3), False, Result.MANGLED_LIMB, "3d6", "3d4"),
        ((8, 6), False, Result.BROKEN_BONE, "2d6", "3d4"),
        ((9,), True, Result.KNOCKED_OUT, "2d6", None),
        ((10,), False, Result.KNOCKED_OUT, "2d6", None),
        ((10,), True, Result.STUNNED, "1d4", None),
    ],
)
def test_each_row_rolls_its_own_dice(faces, helm, result, out, weeks):
    roll = wound(*faces, helm=helm)
    readings = [rolled and rolled.reading for rolled in (roll.rounds_out, roll.weeks)]
    assert [roll.result, *readings] == [result, out, weeks]


@pytest.mark.parametrize(("result", "total"), HIGHEST_TOTAL.items())
def test_the_figures_agree_with_the_text(result, total):
    roll = wound(5, 2, modifier=total - 5)
    assert (roll.result, roll.total) == (result, total)
    assert wound(5, 2, modifier=total - 4, helm=True).result != result
    for rolled, listed in ((roll.rounds_out, ROUNDS_OUT), (roll.weeks, WEEKS_TO_RECOVER)):
        assert (rolled and rolled.reading) == (str(listed[result]) if result in listed else None)
