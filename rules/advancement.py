"""Hit points, XP and levels."""

from collections.abc import Sequence

from rules import mastery
from rules.abilities import modifier
from rules.classes import CharacterClass
from rules.dice import Dice, Die, TypedDice
from rules.figures import defenses, everyday
from rules.hit_points import counted, first_dice, later_dice, starting_bonus
from rules.sheet import Sheet
from rules.talents import thief_skills


def roll_hit_dice(kind: CharacterClass, count: int, dice: Dice) -> tuple[Die, ...]:
    return tuple(dice.roll(kind.hit_die, "Hit points") for _ in range(count))


def from_faces(sheet: Sheet, faces: Sequence[int]) -> int:
    """CON counts on each die, and each gives at least 1."""
    con = modifier(sheet.natural_scores["con"], sheet.rules)
    return sum(max(face + con, 1) for face in faces)


def hit_points(sheet: Sheet, faces: Sequence[int]) -> int:
    return from_faces(sheet, faces[: sheet.row.hit_dice]) + sheet.row.fixed_hp


def roll_level(
    sheet: Sheet, level: int, dice: Dice, *, fixed: bool = False, max_hp: int | None = None
) -> tuple[int, tuple[Die, ...]]:
    """The hit points that reaching `level` brings, and the dice behind them."""
    kind = sheet.character_class
    before, after = kind.at(level - 1), kind.at(level)
    if sheet.rules.later_hp == "afresh" and max_hp is not None:
        thrown = later_dice(kind, level, after.hit_dice, sheet.rules, dice)
        return max(from_faces(sheet, counted(thrown)) + after.fixed_hp - max_hp, 1), thrown
    count = after.hit_dice - before.hit_dice
    thrown = later_dice(kind, level, count, sheet.rules, dice, fixed=fixed)
    return from_faces(sheet, counted(thrown)) + after.fixed_hp - before.fixed_hp, thrown


def fixed_gain(sheet: Sheet) -> int | None:
    """What the next level gives in place of a roll, if there is that choice to make."""
    if sheet.rules.later_hp != "choice" or xp_for_next_level(sheet) is None:
        return None
    gain, thrown = roll_level(sheet, sheet.level + 1, TypedDice([]), fixed=True)
    return gain if thrown else None


def roll_hit_points(sheet: Sheet, dice: Dice) -> int:
    """For a character who starts at any level."""
    kind = sheet.character_class
    thrown = first_dice(kind, kind.levels[0].hit_dice, sheet.rules, dice)
    total = from_faces(sheet, counted(thrown)) + kind.levels[0].fixed_hp
    total += starting_bonus(sheet.rules, dice).total
    for level in range(kind.first_level + 1, sheet.level + 1):
        total += roll_level(sheet, level, dice, max_hp=total)[0]
    return total


def with_bonus(sheet: Sheet, xp: int) -> int:
    """Only gains carry the prime requisite's bonus."""
    return xp + xp * everyday(sheet)["xp_bonus"].total // 100 if xp > 0 else xp


def xp_for_next_level(sheet: Sheet) -> int | None:
    kind = sheet.character_class
    return kind.at(sheet.level + 1).xp if sheet.level < kind.last_level else None


def halfway(kind: CharacterClass, level: int) -> int:
    """The XP that someone is left with, who has been drained to this level."""
    return (kind.at(level).xp + kind.at(level + 1).xp) // 2


def has_earned_a_level(sheet: Sheet) -> bool:
    needed = xp_for_next_level(sheet)
    return needed is not None and sheet.xp >= needed


def what_changed(before: Sheet, after: Sheet) -> list[str]:
    def summary(sheet: Sheet) -> dict[str, object]:
        numbers = {each.label: each.total for each in defenses(sheet).values()}
        return numbers | {
            "Spell slots": "/".join(map(str, sheet.row.slots)) or "none",
            "Weapon choices": mastery.choices(sheet),
            **{skill.name: skill.odds for skill in thief_skills(sheet)},
        }

    old = summary(before)
    return [f"{k} {old.get(k, 'none')} → {v}" for k, v in summary(after).items() if old.get(k) != v]


def most_xp(sheet: Sheet, gained: int) -> int | None:
    """Just short of a second level, for someone who has `gained` this many in the session."""
    kind, second = sheet.character_class, sheet.level - gained + 2
    if not sheet.rules.one_level_a_session or second > kind.last_level:
        return None
    return max(kind.at(second).xp - 1, sheet.xp)
