"""What is wrong with a new character. A fault needs the GM's leave, and a reminder does not."""

from rules import magic, mastery
from rules.gear import may_use
from rules.sheet import Sheet


def faults(sheet: Sheet, alignment: str) -> list[str]:
    kind = sheet.character_class
    a_class = f"{'An' if kind.name[0] in 'AEIOU' else 'A'} {kind.name.lower()}"
    found = [f"{a_class} needs {need}." for need in kind.unmet(sheet.natural_scores)]
    if kind.alignment and alignment != kind.alignment:
        found.append(f"{a_class} must be {kind.alignment}.")
    found += [
        f"{a_class} may not use: {i.name}." for i in sheet.equipped if not may_use(kind, i.gear)
    ]
    if mastery.choices_left(sheet) < 0:
        found.append("Too many weapon choices are spent.")
    return found


def spells_to_choose(sheet: Sheet, in_the_book: int) -> int:
    return max(magic.starting_spells(sheet) - in_the_book, 0)
