"""How a meeting opens: surprise, reaction and initiative."""

from dataclasses import dataclass

from rules.dice import Dice, Die
from rules.expressions import Pool, Rolled
from rules.games import ByGame
from rules.options import Ruleset
from rules.sums import Modifier, nonzero

SURPRISED_ON = 2
REACTIONS = ByGame(lambda game: game.reactions)


@dataclass(frozen=True)
class Surprise:
    die: Die
    surprised: bool


@dataclass(frozen=True)
class Reaction:
    rolled: Rolled
    modifiers: tuple[Modifier, ...]
    total: int
    # It follows "They".
    result: str
    next_modifier: int | None


def surprise(dice: Dice, side: str, chance: int = SURPRISED_ON) -> Surprise:
    die = dice.roll(6, f"{side}: surprise")
    return Surprise(die, die.face <= chance)


def reaction(dice: Dice, rules: Ruleset, *modifiers: Modifier) -> Reaction:
    rolled = Pool(2, 6).roll(dice, "Reaction")
    total = rolled.total + sum(modifier.value for modifier in modifiers)
    rows = [row for row in REACTIONS[rules.base_game] if row[0] <= max(total, 2)]
    _, result, next_modifier = rows[-1]
    return Reaction(rolled, nonzero(modifiers), total, result, next_modifier)


def goes_by_side(rules: Ruleset) -> bool:
    return rules.initiative == "side"


def initiative(dice: Dice, who: str, modifier: int = 0) -> int:
    return dice.roll(6, f"{who}: initiative").face + modifier
