"""What is wrong with a sheet. A fault needs the GM's leave, and a warning stops nothing."""

from rules import magic, mastery
from rules.gear import may_own
from rules.sheet import Sheet


def faults(sheet: Sheet, alignment: str) -> list[str]:
    kind, a_class = sheet.character_class, _a_class(sheet)
    found = [f"{a_class} needs {need}." for need in kind.unmet(sheet.natural_scores)]
    if kind.alignment and alignment != kind.alignment:
        found.append(f"{a_class} must be {kind.alignment}.")
    found += _forbidden_gear(sheet)
    if mastery.choices_left(sheet) < 0:
        found.append("Too many weapon choices are spent.")
    return found


def level_faults(sheet: Sheet) -> list[str]:
    above = sheet.level > 1
    return [f"{_a_class(sheet)} of level {sheet.level} joins by the GM's leave."] if above else []


def book_faults(sheet: Sheet, in_the_book: int) -> list[str]:
    most = magic.starting_spells(sheet)
    over = sheet.character_class.spell_book and in_the_book > most
    return [f"The starting book holds {most} spells, not {in_the_book}."] if over else []


def warnings(sheet: Sheet) -> list[str]:
    """A bow is slung while the shield is up, so only a two-handed melee weapon is in its way."""
    shield = sheet.worn("shield")
    return _forbidden_gear(sheet) + [
        f"{item.name} takes both hands, leaving none for {shield.name}."
        for item in sheet.equipped
        if shield and item.gear.has("two_handed") and item.gear.has("melee")
    ]


def spells_to_choose(sheet: Sheet, in_the_book: int) -> int:
    return max(magic.starting_spells(sheet) - in_the_book, 0)


def _a_class(sheet: Sheet) -> str:
    name = sheet.character_class.name
    return f"{'An' if name[0] in 'AEIOU' else 'A'} {name.lower()}"


def _forbidden_gear(sheet: Sheet) -> list[str]:
    forbidden = [item for item in sheet.equipped if not may_own(sheet.character_class, item.gear)]
    return [f"{_a_class(sheet)} may not use: {item.name}." for item in forbidden]
