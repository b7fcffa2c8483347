"""Weapon mastery: the choices that each level brings, and what each rank does."""

from dataclasses import dataclass, replace
from functools import cache

from rules import tables
from rules.gear import Gear, may_use
from rules.sheet import Sheet

RANKS = ("Unskilled", "Basic", "Skilled", "Expert", "Master", "Grand Master")
UNSKILLED, BASIC, GRAND_MASTER = 0, 1, 5
# To hit, by rank: against the weapon's favored kind of foe, and against the rest.
ATTACK_BONUS = ((0, 0), (0, 0), (2, 1), (4, 2), (6, 4), (8, 6))
HUMAN_STEPS = (3, 6, 9, 11, 15, 19, 23, 27, 30, 33, 36)
DEMIHUMAN_STEPS = (4, 8, 12)
XP_A_CHOICE_PAST_THE_CAP = 200_000
FOES = {"H": "armed foes", "M": "monsters and archers", "A": "all foes"}


@dataclass(frozen=True)
class Technique:
    favored: str
    damage_favored: str
    damage: str
    defense: int
    defense_against: str
    defense_attacks: int


def knows_every_weapon(sheet: Sheet) -> bool:
    kind = sheet.character_class
    match sheet.rules.mastery:
        case "house":
            return kind.house_mastery == 0
        case "book":
            return kind.demihuman
    return True


def choices(sheet: Sheet) -> int:
    kind, rule = sheet.character_class, sheet.rules.mastery
    if rule == "none":
        return 0
    start = kind.house_mastery if rule == "house" else kind.book_mastery
    steps = DEMIHUMAN_STEPS if kind.demihuman else HUMAN_STEPS
    past_the_cap = max(sheet.xp - kind.levels[-1].xp, 0) if sheet.level >= kind.last_level else 0
    return (
        (0 if knows_every_weapon(sheet) else start)
        + sum(sheet.level >= step for step in steps)
        + (past_the_cap // XP_A_CHOICE_PAST_THE_CAP if sheet.level else 0)
        + sum(sheet.granted_mastery.values())
    )


def choices_left(sheet: Sheet) -> int:
    return choices(sheet) - sum(sheet.mastery.values()) if sheet.rules.mastery != "none" else 0


def trained_rank(sheet: Sheet, weapon: str) -> int:
    return min(knows_every_weapon(sheet) + sheet.mastery.get(weapon, 0), GRAND_MASTER)


def rank_with(sheet: Sheet, weapon: Gear) -> int:
    if sheet.rules.mastery == "none" or not weapon.mastery:
        return BASIC
    return trained_rank(sheet, weapon.mastery)


def highest_rank(sheet: Sheet) -> int:
    return BASIC if sheet.level <= 1 else GRAND_MASTER


def within_level(sheet: Sheet) -> dict[str, int]:
    """The choices spent, less any that the level no longer gives. The highest ranks go first."""
    if sheet.rules.mastery == "none":
        return dict(sheet.mastery)
    granted, most = sheet.granted_mastery, highest_rank(sheet) - knows_every_weapon(sheet)
    kept = {name: min(n, most + granted.get(name, 0)) for name, n in sheet.mastery.items()}
    for _ in range(sum(kept.values()) - choices(sheet)):
        kept[max(kept, key=lambda name: (kept[name] - granted.get(name, 0), name))] -= 1
    return {name: count for name, count in kept.items() if count}


def with_weapons_carried(sheet: Sheet) -> dict[str, int]:
    """The choices spent, and then Basic in each weapon carried, as far as the choices go."""
    spent = dict(sheet.mastery)
    for item in sorted(sheet.carried, key=lambda each: not each.equipped):
        weapon, so_far = item.gear, replace(sheet, mastery=spent)
        unskilled = weapon.is_worn and rank_with(so_far, weapon) == UNSKILLED
        if unskilled and not why_not_train(so_far, weapon):
            spent[weapon.mastery] = 1
    return spent


def why_not_train(sheet: Sheet, weapon: Gear) -> str:
    highest = highest_rank(sheet)
    if not may_use(sheet.character_class, weapon):
        return f"A {sheet.character_class.name.lower()} may not use that weapon."
    if choices_left(sheet) <= 0:
        return "There are no weapon choices left at this level."
    if trained_rank(sheet, weapon.mastery) >= highest:
        return f"{RANKS[highest]} is the highest rank at this level."
    return ""


def technique(weapon: str, rank: int, game: str = tables.DEFAULT_GAME) -> Technique | None:
    return _techniques(game).get((weapon, rank))


@cache
def _techniques(game: str) -> dict[tuple[str, int], Technique]:
    return {
        (row["weapon"], int(row["rank"])): Technique(
            row["favored"],
            row["damage_favored"],
            row["damage"],
            int(row["defense"]),
            row["defense_against"],
            int(row["defense_attacks"]),
        )
        for row in tables.rows(game, "mastery")
    }
