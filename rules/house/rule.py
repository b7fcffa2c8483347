"""A rule once it has been read."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from rules.house.facts import Event
from rules.house.periods import Period
from rules.house.steps import Block
from rules.house.values import Clause, Value
from rules.refusal import Refusal


class BuiltIn(StrEnum):
    """What a rule can take the place of."""

    ZERO_HP = "zero_hp"
    HEALING = "healing"
    CRITICAL = "critical"
    WANDERING = "wandering"


class Unreadable(Refusal):
    """Its message starts with the line, which counts from 1."""

    def __init__(self, line: int, reason: str) -> None:
        super().__init__(f"Line {line}: {reason}")
        self.line = line
        self.reason = reason


@dataclass(frozen=True)
class Limit:
    times: Value
    per: Period


@dataclass(frozen=True)
class Counter:
    name: str
    start: Value | None = None
    is_die: bool = False


@dataclass(frozen=True)
class Rule:
    title: str
    # All of it as it was written, with its title.
    text: str
    event: Event = Event.TABLE
    # The events that set it off. An `Always` rule that depends on the blow or the roll hears those.
    hears: frozenset[Event] = frozenset()
    # Of the rest: the keys of `MODIFIERS` that it can give, "immunity" and "condition".
    modifies: frozenset[str] = frozenset()
    # It runs for each creature that it applies to. Otherwise it runs once, for nobody.
    personal: bool = False
    conditions: tuple[Clause, ...] = ()
    limit: Limit | None = None
    # Rounds, turns or days between its runs.
    every: int = 1
    replaces: BuiltIn | None = None
    # Its button is the GM's alone.
    for_gm: bool = False
    could_kill: bool = False
    steps: Block = ()
    # It was read as a random table, whatever its first line says.
    as_table: bool = False
    # Those under its own `##` headings, by their names in lowercase.
    tables: Mapping[str, Block] = field(default_factory=dict)
    table_titles: Mapping[str, str] = field(default_factory=dict)
    counters: Mapping[str, Counter] = field(default_factory=dict)
