"""A rule's text as it is read back to whoever is writing it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from difflib import get_close_matches
from itertools import chain

from campaign.characters.models import Item
from campaign.characters.sheets import catalog_of
from campaign.core.records import Records
from campaign.house_rules.matching import stem
from campaign.house_rules.sharing import rules_in_order
from campaign.journeys.models import RandomTable
from campaign.npcs.bestiary import own_monsters
from campaign.tabletop.models import Creature
from rules.house.facts import Event
from rules.house.readback import Reading, read_back
from rules.house.reading import LONGEST_TITLE, read_rule
from rules.house.rule import Rule, Unreadable
from rules.house.sharing import Shared
from rules.house.steps import parts_of
from rules.house.values import Is
from rules.house.words import nouns
from rules.monsters import KINDS
from rules.refusal import Refusal
from rules.starter_bestiary import shipped_monsters

SORTS = ("human", "demihuman", "ally", "lawful", "neutral", "chaotic", *nouns.KINDS, *KINDS)


@dataclass(frozen=True)
class Proof:
    title: str
    reading: Reading | None = None
    warnings: list[str] = field(default_factory=list)
    is_rollable: bool = False
    fault: str = ""
    # Of the box that it was typed in, and what that line says.
    line: int = 0
    written: str = ""

    @property
    def refusal(self) -> str:
        return f"Line {self.line}: {self.fault}" if self.line else self.fault


def rule_of(shared: Shared) -> Rule:
    if len(shared.title) > LONGEST_TITLE:
        raise Refusal(f"A name can be at most {LONGEST_TITLE} characters long.")
    if shared.is_table:
        return read_rule(shared.body, shared.title, table=True)
    return read_rule(shared.text)


def readable(sources: Sequence[Shared]) -> Iterator[Rule]:
    for shared in sources:
        with suppress(Refusal):
            yield rule_of(shared)


def campaigns_rules(records: Records, *, but: str = "") -> list[Rule]:
    """Those that a rule could call on, or clash with."""
    rules = [table.rule for table in records.all(RandomTable) if table.key != but]
    for row in rules_in_order(records):
        if row.enabled and row.key != but:
            with suppress(Refusal):
                rules.append(read_rule(row.text))
    return rules


def proof_of(
    records: Records, shared: Shared, others: Sequence[Rule], *, warn: bool = True
) -> Proof:
    try:
        rule = rule_of(shared)
    except Unreadable as error:
        # A rule is read with its title, which is not in the box.
        at = error.line - bool(shared.title and not shared.is_table)
        written = shared.body.splitlines()[at - 1] if at and shared.body else ""
        line = at + shared.line - 1 if written else 0
        return Proof(shared.title, fault=error.reason, line=line, written=written)
    except Refusal as refusal:
        return Proof(shared.title, fault=str(refusal))
    reading = read_back(rule, [other for other in others if other.title != rule.title])
    loose = chain(_loose_tie(records, shared), _loose_names(records, rule, others))
    warnings = [*reading.warnings, *loose] if warn else []
    has_rows = any(line.rolls for line in reading.lines)
    return Proof(shared.title, reading, warnings, has_rows and rule.event == Event.TABLE)


def proofs_of(records: Records, pasted: Sequence[Shared], *, but: str = "") -> list[Proof]:
    others = [*readable(pasted), *campaigns_rules(records, but=but)]
    return [proof_of(records, shared, others) for shared in pasted]


def names_to_tie(records: Records, tie: str) -> list[str]:
    catalog = catalog_of(records)
    if tie == "class":
        return [kind.name for kind in catalog.classes.values()]
    if tie == "item":
        held = {name for item in records.all(Item) for name in (item.name, item.true_name) if name}
        return sorted(held | {gear.name for gear in catalog.gear.values()})
    own = own_monsters(records).values_list("name", flat=True)
    return sorted({*own, *(monster.name for monster in shipped_monsters().values())})


def _loose_tie(records: Records, shared: Shared) -> Iterator[str]:
    """It may be meant for something that is not made yet, so it is only a warning."""
    if not (shared.tie and shared.tied_to):
        return
    names = {name.casefold(): name for name in names_to_tie(records, shared.tie)}
    if (wanted := shared.tied_to.casefold()) not in names:
        nearest = "".join(f" Did you mean {names[n]}?" for n in get_close_matches(wanted, names, 1))
        yield f"No {shared.tie} is called “{shared.tied_to}” yet, so it does nothing.{nearest}"


def _loose_names(records: Records, rule: Rule, others: Sequence[Rule]) -> Iterator[str]:
    """Any word in the line that says when can be read as a name, as in "while casting"."""
    tests = (each for each in parts_of(rule.conditions) if isinstance(each, Is))
    names = [each.name for each in tests if each.test in ("is", "word") and each.name not in SORTS]
    if not names:
        return
    known = [*SORTS, *(each.name for each in records.all(Creature))]
    known += [name for tie in ("class", "item", "monster") for name in names_to_tie(records, tie)]
    known += [spell.name for spell in catalog_of(records).spells.values()]
    steps = parts_of([[each.steps, *each.tables.values()] for each in (rule, *others)])
    known += [each for each in steps if isinstance(each, str)]
    words = {stem(word) for name in known for word in stem(name).split()}
    for name in dict.fromkeys(names):
        if not words.issuperset(map(stem, stem(name).split())):
            yield f"No class, monster, item, spell or rule's condition is called “{name}” yet."
