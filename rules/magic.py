"""Spell books, scrolls and copying."""

from dataclasses import replace

from rules.dice import Dice, Die
from rules.options import Ruleset
from rules.sheet import Sheet
from rules.spells import MAGIC_MISSILE, Spell

SPELL_BOOK_WEIGHT = 200
THIEF_SCROLL_LEVEL = 10
THIEF_BACKFIRE_PERCENT = 10

WRITINGS = {
    "magical": "Magical scroll",
    "clerical": "Clerical scroll",
    "druidic": "Druidic scroll",
    "protection": "Protection scroll",
    "book": "Spell book",
}
ARCANE = ("magical", "book")


def _gift(sheet: Sheet) -> int:
    return max(sheet.modifier("int").value, 0)


def starting_spells(sheet: Sheet) -> int:
    """How many are in the first spell book, read magic included."""
    if not sheet.character_class.spell_book:
        return 0
    if sheet.rules.first_spells_by_int:
        return max(sheet.rules.first_spells + sheet.modifier("int").value, 1)
    gifted = sheet.rules.house_magic and sheet.character_class.bonus_spells
    return sheet.rules.first_spells + (_gift(sheet) if gifted else 0)


def as_ruled(spell: Spell, rules: Ruleset) -> Spell:
    """As it works in this campaign, for showing."""
    is_held = spell.key == MAGIC_MISSILE and rules.house_magic
    return replace(spell, lasts="1 turn", per_level="") if is_held else spell


def slots_at(sheet: Sheet, level: int) -> int:
    return sheet.slots(level)


def copies_a_day(sheet: Sheet) -> int | None:
    return 4 + _gift(sheet) if sheet.rules.house_magic else None


def reads_as_a_thief(sheet: Sheet, writing: str) -> bool:
    kind = sheet.character_class
    able = kind.thief_skills and sheet.level >= THIEF_SCROLL_LEVEL
    return writing == "magical" and able and "magic_user" not in kind.spell_lists


def backfire(sheet: Sheet, writing: str, dice: Dice) -> Die | None:
    """The die by which a thief misread a scroll, if they did."""
    die = dice.roll(100, "Reading the scroll") if reads_as_a_thief(sheet, writing) else None
    return die if die and die.face <= THIEF_BACKFIRE_PERCENT else None


def may_read(sheet: Sheet, writing: str) -> bool:
    needs = {"magical": "magic_user", "clerical": "cleric", "druidic": "druid"}.get(writing)
    listed = needs in sheet.character_class.spell_lists
    return writing == "protection" or listed or reads_as_a_thief(sheet, writing)


def identifies_undead(sheet: Sheet) -> bool:
    return sheet.rules.house_magic and sheet.character_class.turns_undead
