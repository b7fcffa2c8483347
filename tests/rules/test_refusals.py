import pytest

from rules import coins, pasted, rolls, time
from rules.attacks import attack_trial
from rules.bands import Band, with_hit_points
from rules.catalog import Catalog
from rules.dice import Die, TypedDice
from rules.falling import typed_fall
from rules.figures import figure
from rules.monsters import Monster
from rules.refusal import Refusal
from rules.strikes import strikes
from tests.rules.test_sheet import BLEND, BOOK, sheet

FIGHTER = sheet(worn=["Dagger"])
FUMBLE = rolls.Roll(rolls.Trial("save", 12), Die(20, 1))


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: attack_trial(FIGHTER, strikes(FIGHTER)[0], 0, backstab=True), "takes a thief"),
        (lambda: with_hit_points(Band(Monster("Rat", count=101)), TypedDice([])), "1 to 100"),
        (lambda: coins.read_coins("200,000,000 gp"), "at most"),
        (lambda: coins.add_coins({"gp": coins.MOST_COINS}, {"gp": 1}), "at most"),
        (lambda: coins.read_dealing("35 gp"), "Start with"),
        (lambda: coins.read_dealing("-bribe"), "names no coins"),
        (lambda: figure(FIGHTER, "luck"), "no such number"),
        (lambda: pasted.lines_of("Rope\n" * 201), "200 lines"),
        (lambda: pasted.lines_of("Rope " * 20), "one thing on a line"),
        (lambda: pasted.read_gear(["10000 arrows"], Catalog(BLEND)), "stack holds"),
        (lambda: rolls.reroll(FUMBLE, 1, TypedDice([]), "Bran"), "cannot be re-rolled"),
        (lambda: time.read_time_of_day("25:00"), "not a time"),
        (lambda: time.read_time_of_day("noonish"), "not a time"),
        (lambda: time.read_moment("Day 0, 08:00"), "not a day"),
        (lambda: typed_fall(30, 19, 0, BOOK), "cannot come to"),
    ],
)
def test_it_is_refused_with_its_cause(attempt, cause):
    with pytest.raises(Refusal, match=cause):
        attempt()
