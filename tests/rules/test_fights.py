from fractions import Fraction
from itertools import product

import pytest

from rules import defense, falling, morale
from rules.attacks import Wounding, damage_from, roll_damage
from rules.bands import ORDINARY_ATTACK
from rules.classes import shipped_classes
from rules.defense import Onslaught
from rules.dice import Die, TypedDice
from rules.falling import typed_fall
from rules.harm import Vitals
from rules.nouns import singular
from rules.options import PRESETS, Ruleset
from rules.refusal import Refusal
from rules.rolls import Roll
from rules.scores import STARTING_SCORES
from rules.sheet import Sheet
from rules.sums import Modifier


@pytest.mark.parametrize("thac0", range(-5, 21))
def test_a_defense_roll_gives_exactly_the_books_chance_to_hit(thac0):
    rules, onslaught = Ruleset(), Onslaught(ORDINARY_ATTACK, thac0)
    fighter = shipped_classes("cyclopedia")["fighter"]
    for points in range(-4, 25):
        sheet = Sheet(rules, fighter, 1, STARTING_SCORES, overrides={"defense": points})
        trial = defense.defense_trial(sheet, onslaught)
        hits = sum(not Roll(trial, Die(20, face)).succeeds for face in range(1, 21))
        book = sum(n == 20 or (n > 1 and n >= thac0 - (9 - points)) for n in range(1, 21))
        assert hits == book


@pytest.mark.parametrize(("dice", "faces", "total"), [("2d4", [1, 1], 10), ("1d6+1", [1], 8)])
def test_a_critical_hit_adds_the_most_on_the_dice(dice, faces, total):
    wounding = Wounding(dice, critical=True)
    assert (
        damage_from(wounding, roll_damage(wounding, TypedDice(faces), ""), Ruleset()).total == total
    )


def test_damage_is_at_least_1_unless_the_weapon_does_none():
    def dealt(dice):
        wounding = Wounding(dice, (Modifier("STR", -3),), halved=True)
        return damage_from(wounding, roll_damage(wounding, TypedDice([1]), ""), Ruleset()).total

    assert (dealt("1d4"), dealt("0")) == (1, 0)


@pytest.mark.parametrize("preset", ["grit_and_wounds", "book"])
def test_the_odds_of_a_fall_match_counting_every_throw(preset):
    rules, vitals = PRESETS[preset].rules, Vitals(15, 15, is_pc=False)
    throws = list(product(range(1, 7), repeat=4))
    falls = [falling.roll_fall(40, TypedDice(faces), rules, "") for faces in throws]
    deaths = sum(each.kills or (each.damage >= 15 and not each.spares) for each in falls)
    assert falling.odds(40, vitals, rules).death == Fraction(deaths, len(throws))


def test_a_short_fall_does_1_and_spares():
    fall = falling.roll_fall(9, TypedDice([]), Ruleset(), "")
    assert (fall.damage, fall.spares) == (1, True)


@pytest.mark.parametrize(("preset", "total"), [("grit_and_wounds", 16), ("book", 19)])
def test_impossible_typed_dice_are_refused(preset, total):
    with pytest.raises(Refusal, match="cannot come to"):
        falling.typed_fall(30, total, 0, PRESETS[preset].rules)


def test_morale_2_and_12_never_roll():
    assert [morale.check(score, 5, TypedDice([]), "").holds for score in (2, 12)] == [False, True]


@pytest.mark.parametrize(
    ("many", "one"),
    [("Orcs", "Orc"), ("Harpies", "Harpy"), ("Zombies", "Zombie"), ("Lizard Men", "Lizard man"),
     ("Elves", "Elf"), ("Leeches", "Leech"), ("Cyclops", "Cyclops"), ("Pegasus", "Pegasus")],
)  # fmt: skip
def test_one_of_many(many, one):
    assert singular(many).lower() == one.lower()


def test_a_plain_fall_takes_its_typed_total():
    assert typed_fall(30, 18, 0, PRESETS["book"].rules).damage == 18
