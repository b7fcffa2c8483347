"""Falls, and the odds of surviving one."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

from rules.dice import Dice, Die
from rules.expressions import Pool
from rules.harm import State, Vitals, take_damage
from rules.options import Ruleset
from rules.refusal import Refusal

MOST_DICE = 20
FATAL_SIXES = 3


@dataclass(frozen=True)
class Fall:
    damage: int
    sixes: int
    # It cannot take anyone below 1 HP.
    spares: bool
    kills: bool
    dice: tuple[Die, ...] = ()


@dataclass(frozen=True)
class Odds:
    death: Fraction
    # Of living, at 0 HP or less.
    drop: Fraction


def dice_for(feet: int) -> int:
    return min(feet // 10, MOST_DICE)


def roll_fall(feet: int, dice: Dice, rules: Ruleset, who: str) -> Fall:
    rolled = Pool(dice_for(feet), 6).roll(dice, f"{who}: a fall of {feet} feet")
    return _landing(rolled.total, sum(die.face == 6 for die in rolled.dice), rules, rolled.dice)


def typed_fall(feet: int, total: int, sixes: int, rules: Ruleset) -> Fall:
    count = dice_for(feet)
    if not counts_sixes(rules):
        if not count <= total <= 6 * count:
            raise Refusal(f"{count}d6 cannot come to {total}.")
    elif sixes > count or not count - sixes <= total - 6 * sixes <= 5 * (count - sixes):
        raise Refusal(f"{count}d6 cannot come to {total} with {sixes} of them showing a 6.")
    return _landing(total, sixes, rules)


def counts_sixes(rules: Ruleset) -> bool:
    return rules.falling == "sixes"


def odds(feet: int, vitals: Vitals, rules: Ruleset, soak: int = 0) -> Odds:
    ways: Counter[State] = Counter()
    for (total, sixes), count in _throws(dice_for(feet)).items():
        fall = _landing(total, sixes, rules)
        after = take_damage(vitals, fall.damage, rules, soak, spares=fall.spares).vitals
        ways[State.DEAD if fall.kills else after.state] += count
    every = ways.total()
    return Odds(
        Fraction(ways[State.DEAD], every), Fraction(ways[State.DOWN] + ways[State.DYING], every)
    )


def _landing(total: int, sixes: int, rules: Ruleset, dice: tuple[Die, ...] = ()) -> Fall:
    if not counts_sixes(rules):
        return Fall(total, sixes, spares=False, kills=False, dice=dice)
    return Fall(max(total, 1), sixes, not sixes, sixes >= FATAL_SIXES, dice)


@cache
def _throws(count: int) -> Counter[tuple[int, int]]:
    """In how many ways the dice give each total and number of sixes, up to the fatal number."""
    if not count:
        return Counter([(0, 0)])
    ways: Counter[tuple[int, int]] = Counter()
    for (total, sixes), earlier in _throws(count - 1).items():
        for face in range(1, 7):
            ways[total + face, min(sixes + (face == 6), FATAL_SIXES)] += earlier
    return ways
