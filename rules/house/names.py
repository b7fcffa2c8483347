"""Checking the names that a GM makes up."""

import re

from rules.house import steps as s
from rules.house.parsing import not_understood, slip_for
from rules.house.rule import Rule, Unreadable
from rules.house.scanning import spellings
from rules.house.steps import parts_of
from rules.house.words import WORDS

# What a bare name could be a slip for, by where it stands.
SLIPS = {
    "NAME": ("QUANTITY", "ITEM", "MODIFIED", "CONDITION"),
    "WORD": ("ITEM", "CONDITION", "KIND", "STATE", "PATTERN"),
    "KIND_NAME": ("KIND",),
    "OWN_CONDITION": ("CONDITION", "_WOUND", "_LIGHT", "_WAIT", "_HEAL", "VERB"),
}


def check_names(rule: Rule, bare: list[tuple[int, str, str]]) -> None:
    """A name one slip from a known word would silently be a new counter or condition."""
    own = {name.casefold() for _, kind, name in bare if kind == "OWN"}
    rolls = (p for p in parts_of([rule.steps, *rule.tables.values()]) if isinstance(p, s.Roll))
    results = {w for p in rolls for _, row in p.rows for w in re.findall(r"\w+", row.casefold())}
    for number, kind, name in bare:
        if (
            kind == "OWN"
            or name.casefold() in own
            or (kind == "WORD" and name.casefold() in results)
        ):
            continue
        known = [*_single_words(SLIPS[kind]), *own, *(results if kind == "WORD" else ())]
        meant = slip_for(name, known)
        if (
            meant
            and name.casefold()
            not in (
                f"{meant.casefold()}s",
                meant.removesuffix("d") * (kind == "NAME"),  # Fatigue is no slip for "fatigued".
                meant.casefold()[:-1] * meant.endswith("s"),
            )
        ):
            advice = f'write counter "{name}"' if kind == "NAME" else "put it in quotation marks"
            fault = f"{not_understood(name, meant)} If it is a name of your own, {advice}."
            raise Unreadable(number, fault)


def _single_words(terminals: tuple[str, ...]) -> list[str]:
    ways = (way for t in terminals for each in WORDS[t].values() for way in spellings(each))
    return [way for way in ways if " " not in way]
