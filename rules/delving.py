"""What is tried in a dungeon on one d6."""

from dataclasses import dataclass
from math import ceil

from rules.dice import Dice, Die
from rules.options import Ruleset
from rules.sheet import Sheet
from rules.talents import thief_skills
from rules.time import TURN

# Those who carry too much to move, and are moved anyway, go as the most laden do.
DRAGGING_PACE = 30
DEEDS = {"listen": "listens", "search": "searches", "door": "forces a door"}
# The classes that have one more chance in 6.
KEEN = {"listen": ("dwarf", "elf", "halfling"), "search": ("dwarf", "elf")}


@dataclass(frozen=True)
class Chance:
    die: Die
    at_most: int

    @property
    def comes_up(self) -> bool:
        return self.die.face <= self.at_most


def in_six(chance: int, dice: Dice, purpose: str) -> Chance:
    return Chance(dice.roll(6, purpose), chance)


def attempt(sheet: Sheet, deed: str, dice: Dice, who: str) -> Chance:
    at_most, sides = odds(sheet, deed)
    return Chance(dice.roll(sides, f"{who} {DEEDS[deed]}"), at_most)


def odds(sheet: Sheet, deed: str) -> tuple[int, int]:
    """So many chances, in so many. A thief listens with the class's own skill."""
    ears = [skill for skill in thief_skills(sheet) if skill.key == "hear_noise"]
    if deed == "listen" and ears:
        return ears[0].chance.total, ears[0].sides
    chance: int = getattr(sheet.rules, f"{deed}_chance")
    if deed == "door":
        return min(max(chance + sheet.modifier("str").value, 1), 5), 6
    return chance + (sheet.character_class.key in KEEN[deed]), 6


def wandering_check(dice: Dice, rules: Ruleset) -> Chance:
    return in_six(rules.wander_chance, dice, "Wandering monster")


def walk_takes(feet: int, pace: int) -> int:
    """Whole turns, at so many feet a turn. However short the way, it is one."""
    return max(ceil(feet / (pace or DRAGGING_PACE)), 1) * TURN


def burns_for(source: str, rules: Ruleset) -> int:
    return (rules.lantern_turns if source == "Lantern" else rules.torch_turns) * TURN
