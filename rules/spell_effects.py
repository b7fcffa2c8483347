"""A spell's effects, as a house rule."""

from rules import tables
from rules.house.reading import read_rule
from rules.house.rule import Rule, Unreadable
from rules.house.steps import parts_of
from rules.house.values import WHILE_THE_SPELL_LASTS

WHEN_CAST = "When anyone casts a spell"


def read_effects(effects: str, title: str) -> Rule:
    try:
        return read_rule(f"{WHEN_CAST}\n{effects}", title)
    except Unreadable as fault:
        raise Unreadable(max(fault.line - 1, 1), fault.reason) from None


def left_by_spells() -> list[Rule]:
    """Each holds for whoever has the condition of its title."""
    written = tables.document(tables.DEFAULT_GAME, "lingering")
    return [read_rule(text, title) for title, text in written.items()]


def keeps_its_own_time(rule: Rule) -> bool:
    """Something in it ends with the spell, which then needs no timer besides."""
    return WHILE_THE_SPELL_LASTS in parts_of([rule.steps, *rule.tables.values()])
