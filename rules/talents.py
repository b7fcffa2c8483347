"""Thief skills, turning undead, and what a skill's use earns."""

from dataclasses import dataclass

from rules import tables
from rules.dice import Dice
from rules.expressions import Pool, Rolled
from rules.refusal import Refusal
from rules.sheet import Sheet
from rules.sums import Modifier, Sum

READ_LANGUAGES_FROM, READ_LANGUAGES_CHANCE = 4, 80
# The table's letters: whether the undead are destroyed, and how many d6 of HD are affected.
AUTOMATIC = {"T": (False, 2), "D": (True, 2), "D+": (True, 3), "D#": (True, 4)}
CANNOT = "-"


@dataclass(frozen=True)
class ThiefSkill:
    key: str
    name: str
    chance: Sum
    sides: int

    @property
    def odds(self) -> str:
        return f"{self.chance.total}%" if self.sides == 100 else f"{self.chance.total} in 6"


@dataclass(frozen=True)
class Turning:
    undead: str
    needs: str
    attempt: Rolled | None
    modifier: int
    hit_dice: Rolled | None
    destroyed: bool


def _row(sheet: Sheet, table: str) -> dict[str, str]:
    rows = tables.rows(sheet.rules.base_game, table)
    row = rows[min(max(sheet.level, 1), len(rows)) - 1]
    return {column: value for column, value in row.items() if column != "level"}


def thief_skills(sheet: Sheet) -> tuple[ThiefSkill, ...]:
    if not sheet.character_class.thief_skills:
        return ()
    chances = {column: int(chance) for column, chance in _row(sheet, "thief_skills").items()}
    if sheet.level >= READ_LANGUAGES_FROM:
        chances["read_languages"] = READ_LANGUAGES_CHANCE

    def skill(column: str, chance: int) -> ThiefSkill:
        key = column.removesuffix("_in_6")
        name = key.replace("find_remove", "find or remove").replace("_", " ").capitalize()
        total = sheet.figure(f"thief_{key}", name, Modifier(sheet.title, chance))
        return ThiefSkill(key, name, total, 100 if key == column else 6)

    return tuple(skill(column, chance) for column, chance in chances.items())


def thief_skill(sheet: Sheet, key: str) -> ThiefSkill:
    for skill in thief_skills(sheet):
        if skill.key == key:
            return skill
    raise Refusal(f"A {sheet.title.lower()} has no such skill.")


def turning_row(sheet: Sheet) -> dict[str, str]:
    return _row(sheet, "turning") if sheet.character_class.turns_undead else {}


def turning_table(sheet: Sheet) -> dict[str, str]:
    """What is needed against each kind of undead that can be turned at all."""
    return {undead: needs for undead, needs in turning_row(sheet).items() if needs != CANNOT}


def turn(sheet: Sheet, undead: str, dice: Dice, modifier: int = 0) -> Turning:
    if not (needs := turning_table(sheet).get(undead)):
        raise Refusal(f"A {sheet.title.lower()} cannot turn that.")
    attempt = None if needs in AUTOMATIC else Pool(2, 6).roll(dice, "Turning undead")
    destroyed, count = AUTOMATIC.get(needs, (False, 2))
    works = attempt is None or attempt.total + modifier >= int(needs)
    affected = Pool(count, 6).roll(dice, "Hit dice of undead affected") if works else None
    return Turning(undead, needs, attempt, modifier, affected, destroyed)


def skill_award(sheet: Sheet) -> int:
    return (
        max(sheet.rules.skill_award + sheet.modifier("int").value, 0) if sheet.rules.skill_xp else 0
    )
