"""A character's attack: the roll to hit, and the damage."""

from dataclasses import dataclass, replace

from rules.dice import Dice, Die
from rules.expressions import Expression, Rolled
from rules.games import base_game
from rules.monsters import UNARMORED_AC
from rules.notation import read_dice
from rules.options import Ruleset
from rules.refusal import Refusal
from rules.rolls import Roll, Trial
from rules.sheet import Sheet
from rules.strikes import MELEE, Strike
from rules.sums import Modifier, known, nonzero

BACKSTAB_BONUS = 4
RANGES = {"short": 1, "medium": 0, "long": -1}


@dataclass(frozen=True)
class Wounding:
    """What a hit will do. It is settled when the die is thrown, and waits with the roll."""

    dice: str
    modifiers: tuple[Modifier, ...] = ()
    halved: bool = False
    backstab: bool = False
    critical: bool = False

    def as_players_know_it(self) -> "Wounding":
        return replace(self, modifiers=known(self.modifiers))


@dataclass(frozen=True)
class Damage:
    rolled: Rolled
    modifiers: tuple[Modifier, ...]
    halved: bool
    total: int


def needed_to_hit(thac0: int, defense: int) -> int:
    return thac0 - (UNARMORED_AC - defense)


def can_backstab(sheet: Sheet, strike: Strike) -> bool:
    return sheet.character_class.thief_skills and strike.way == MELEE


def attack_trial(
    sheet: Sheet, strike: Strike, defense: int, *, backstab: bool = False, distance: str = "medium"
) -> Trial:
    if backstab and not can_backstab(sheet, strike):
        raise Refusal("A backstab takes a thief and a melee weapon.")
    circumstances = [
        Modifier("backstab", BACKSTAB_BONUS * backstab),
        Modifier(f"{distance} range", 0 if strike.way == MELEE else RANGES[distance]),
    ]
    modifiers = nonzero([*strike.to_hit.parts, *circumstances])
    return Trial("attack", needed_to_hit(sheet.thac0.total, defense), modifiers)


def wounding_of(strike: Strike, *, backstab: bool = False) -> Wounding:
    return Wounding(strike.dice, nonzero(strike.damage.parts), strike.halved, backstab)


def is_critical(roll: Roll, rules: Ruleset, *, is_pc: bool) -> bool:
    return rules.critical_hits and is_pc and roll.die.face == 20


class _TopFaces:
    def roll(self, sides: int, purpose: str) -> Die:
        return Die(sides, sides)


def damage_dice(text: str, rules: Ruleset) -> Expression:
    """A weapon's or a monster's."""
    return read_dice(text).exploding() if rules.exploding_damage else read_dice(text)


def roll_damage(wounding: Wounding, dice: Dice, who: str, rules: Ruleset | None = None) -> Rolled:
    rules = rules or Ruleset()
    weapon, purpose = damage_dice(wounding.dice, rules), f"{who}: damage"
    if wounding.critical and rules.critical_damage == "most":
        return weapon.exploding(on=False).roll(_TopFaces(), purpose)
    rolled = weapon.roll(dice, purpose)
    if wounding.critical and rules.critical_damage == "twice":
        again = weapon.roll(dice, f"{purpose}, again").dice
        more = sum(die.face for die in again if not die.dropped)
        return replace(rolled, dice=rolled.dice + again, total=rolled.total + more)
    return rolled


def damage_from(wounding: Wounding, rolled: Rolled, rules: Ruleset) -> Damage:
    if not rolled.dice and not rolled.total:
        return Damage(rolled, (), False, 0)
    doubled = wounding.modifiers if base_game(rules.base_game).backstab_doubles_modifiers else ()
    again = rolled.total + sum(modifier.value for modifier in doubled)
    extras = [
        Modifier("backstab", again * wounding.backstab),
    ]
    modifiers = wounding.modifiers + nonzero(extras)
    total = rolled.total + sum(modifier.value for modifier in modifiers)
    adds = {"add_most": rolled.most_on_the_dice, "double": max(total, 1)}
    critical = adds.get(rules.critical_damage, 0) * wounding.critical
    modifiers, total = modifiers + nonzero([Modifier("critical", critical)]), total + critical
    return Damage(rolled, modifiers, wounding.halved, max(total // (1 + wounding.halved), 1))


def critical_by_hand(amount: str, sides: int, dice: Dice, rules: Ruleset) -> tuple[Rolled, int]:
    """The whole damage, and how much of it was added. A bare number came from a die of `sides`."""
    wounding = Wounding(amount, critical=True)
    rolled = roll_damage(wounding, dice, "Critical Hit", rules)
    added = sum(each.value for each in damage_from(wounding, rolled, rules).modifiers)
    if not rolled.dice and rules.critical_damage == "add_most":
        added = sides
    elif not rolled.dice and rules.critical_damage == "twice":
        added = dice.roll(sides, "Critical Hit: damage, again").face
    return replace(rolled, total=rolled.total + added), added
