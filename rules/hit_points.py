"""The hit dice that a level brings, thrown as the campaign's options say."""

from collections.abc import Iterable
from dataclasses import replace

from rules.classes import CharacterClass
from rules.dice import Dice, Die
from rules.expressions import Rolled
from rules.notation import read_dice
from rules.options import Ruleset

PURPOSE = "Hit points"
MOST_REROLLS = 10
FIGHTERS_DIE = 8


def first_dice(kind: CharacterClass, count: int, rules: Ruleset, dice: Dice) -> tuple[Die, ...]:
    return _each(kind.hit_die, count, rules.first_hp, rules, dice)


def starting_bonus(rules: Ruleset, dice: Dice) -> Rolled:
    return read_dice(rules.extra_first_hp).roll(dice, "Extra hit points")


def later_dice(
    kind: CharacterClass, level: int, count: int, rules: Ruleset, dice: Dice, *, fixed: bool = False
) -> tuple[Die, ...]:
    """`fixed` is the player's choice of half the die, where the options offer that."""
    way = "half" if fixed else rules.later_hp
    if way in ("rolled", "choice") and level <= rules.upper_half_until:
        way = "upper_half"
    return _each(kind.hit_die, count, way, rules, dice)


def counted(thrown: Iterable[Die]) -> list[int]:
    return [die.face for die in thrown if not die.dropped]


def _each(sides: int, count: int, way: str, rules: Ruleset, dice: Dice) -> tuple[Die, ...]:
    return tuple(die for _ in range(count) for die in _one(sides, way, rules, dice))


def _one(sides: int, way: str, rules: Ruleset, dice: Dice) -> list[Die]:
    half = sides // 2
    if set_face := {"most": sides, "half": max(half, 1), "average": half + 1}.get(way):
        return [Die(sides, set_face)]
    if way == "upper_half":
        die = dice.roll(sides - half, f"{PURPOSE} (+{half})")
        return [replace(die, sides=sides, face=die.face + half)]
    may_reroll = rules.hp_reroll_for == "everyone" or sides >= FIGHTERS_DIE
    too_low = min(rules.hp_reroll, sides - 1) if may_reroll else 0
    thrown = [dice.roll(sides, PURPOSE)]
    while thrown[-1].face <= too_low and len(thrown) <= MOST_REROLLS:
        thrown[-1] = replace(thrown[-1], dropped=True)
        thrown.append(dice.roll(sides, f"{PURPOSE}, again"))
    if way == "at_least_half" and thrown[-1].face < half:
        return [*thrown[:-1], replace(thrown[-1], dropped=True), Die(sides, half)]
    return thrown
