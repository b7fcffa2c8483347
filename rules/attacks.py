"""A character's attack: the roll to hit, and the damage."""

from dataclasses import dataclass, replace

from rules.dice import Dice
from rules.expressions import Rolled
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


def roll_damage(wounding: Wounding, dice: Dice, who: str) -> Rolled:
    return read_dice(wounding.dice).roll(dice, f"{who}: damage")


def damage_from(wounding: Wounding, rolled: Rolled, rules: Ruleset) -> Damage:
    if not rolled.dice and not rolled.total:
        return Damage(rolled, (), False, 0)
    doubled = wounding.modifiers if base_game(rules.base_game).backstab_doubles_modifiers else ()
    again = rolled.total + sum(modifier.value for modifier in doubled)
    extras = [
        Modifier("backstab", again * wounding.backstab),
        Modifier("critical", rolled.most_on_the_dice * wounding.critical),
    ]
    modifiers = wounding.modifiers + nonzero(extras)
    total = rolled.total + sum(modifier.value for modifier in modifiers)
    return Damage(rolled, modifiers, wounding.halved, max(total // (1 + wounding.halved), 1))
