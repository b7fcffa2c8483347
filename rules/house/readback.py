"""A rule read back in plain English, with its tables' odds and whatever looks amiss."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby

from rules.house import steps as s
from rules.house import values as v
from rules.house.doubts import doubts_about
from rules.house.facts import Event
from rules.house.narration import say_branches, say_step, say_steps
from rules.house.odds import odds_of
from rules.house.parsing import nearest
from rules.house.rolling import row_for
from rules.house.rule import BuiltIn, Rule
from rules.house.steps import parts_of
from rules.house.values import OWED, Kind
from rules.house.wording import say_clause, say_kind, say_value
from rules.typed import capitalized

HAPPENS = {
    Event.TABLE: "A random table, rolled by the GM or called by a rule",
    Event.BUTTON: "A button for {who}",
    Event.ALWAYS: "Always, for {who}",
    Event.DROPS: "When {who} drops to 0 HP, or is hurt again there",
    Event.DIES: "When {who} dies",
    Event.HITS: "When {who} hits, after damage is rolled",
    Event.IS_HIT: "When {who} is hit, after damage is rolled",
    Event.WILL_BE_HIT: "When {who} is hit, before damage is rolled",
    Event.ATTACKS: "When {who} has attacked",
    Event.IS_HURT: "When {who} takes damage",
    Event.IS_HEALED: "When {who} is healed",
    Event.FELLS: "When {who} fells a foe",
    Event.ROLLS: "When {who} rolls {die}, before it is called",
    Event.ROLLED: "When {who} rolls {die}",
    Event.ROLLS_HP: "When {who} rolls a hit die for a new level",
    Event.CASTS: "When {who} casts a spell",
    Event.USES: "When {who} uses an item",
    Event.LEVELS: "When {who} gains a level",
    Event.JOINS: "When {who} is created",
    Event.ROUND: "{each} round{s} of a fight",
    Event.TURN: "{each} dungeon turn{s}",
    Event.MORNING: "{each} morning{s}",
    Event.SESSION_STARTS: "When a session starts",
    Event.SESSION_ENDS: "When a session ends",
    Event.FIGHT_STARTS: "When a fight starts",
    Event.FIGHT_ENDS: "When a fight ends",
    Event.ROOM_ENTERED: "When a room is entered",
}
USES = {"attack": "to attack", "defense": "to defend", "save": "to save", "check": "on a check"}
BUILT_IN = {
    BuiltIn.ZERO_HP: "the 0 HP rule",
    BuiltIn.HEALING: "overnight healing",
    BuiltIn.CRITICAL: "the critical hit",
    BuiltIn.WANDERING: "the wandering check",
}


@dataclass(frozen=True)
class Line:
    depth: int
    text: str
    # For a table's row: its chance, where that is known, and its totals.
    odds: Fraction | None = None
    rolls: str = ""
    # A row's text in two parts: its own words, and what is done.
    shown: str = ""
    done: str = ""

    @property
    def percent(self) -> str:
        if self.odds is None:
            return ""
        return "under 0.1%" if 0 < self.odds < 0.001 else f"{round(float(self.odds) * 100, 1):g}%"

    def __str__(self) -> str:
        odds = (
            f" ({self.odds}, {self.percent})"
            if self.odds and self.odds.denominator < 10_000
            else ""
        )
        odds = odds or (f" ({self.percent})" if self.percent else "")
        return (
            "  " * self.depth + (f"{self.rolls}{odds}: " if self.rolls else "") + self.text
        ).rstrip()


@dataclass(frozen=True)
class Reading:
    when: str
    lines: tuple[Line, ...]
    warnings: tuple[str, ...]

    @property
    def text(self) -> str:
        return "\n".join([self.when, *map(str, self.lines)])


def read_back(rule: Rule, others: Iterable[Rule] = ()) -> Reading:
    """`others` are the rules and tables that it may call, or share counters with."""
    lines = [
        Line(0, f"{each.name} starts at {'d' * each.is_die}{say_value(each.start)}.")
        for each in rule.counters.values()
        if each.start
    ]
    lines += _lines(rule.steps, 0)
    for name, steps in rule.tables.items():
        lines += [Line(0, f"The table “{rule.table_titles[name]}”:"), *_lines(steps, 1)]
    return Reading(say_when(rule), tuple(lines), tuple(dict.fromkeys(_warnings(rule, [*others]))))


def say_when(rule: Rule) -> str:
    if rule.event == Event.TABLE and all(isinstance(step, s.Show) for step in rule.steps):
        return "Only words: it has no trigger, so the GM applies it."
    kinds = next((found for clause in rule.conditions if (found := _kinds(clause))), [])
    who = " or ".join(map(say_kind, kinds)) or ("anyone" if rule.personal else "the GM")
    each = "Each" if rule.every == 1 else f"Every {rule.every}"
    others = [clause for clause in rule.conditions if not kinds or _kinds(clause) != kinds]
    die, others = _the_d20(others) if "{die}" in HAPPENS[rule.event] else ("", others)
    said = HAPPENS[rule.event].format(who=who, each=each, s="s" * (rule.every > 1), die=die)
    if rule.personal and "{who}" not in HAPPENS[rule.event]:
        said += f", for {who}"
    if others:
        said += f", if {say_clause(v.Joined('and', tuple(others)))}"
    if limit := rule.limit:
        times = {"1": "once", "2": "twice"}.get(count := say_value(limit.times), f"{count} times")
        said += f", at most {times} {'ever' if limit.per == 'ever' else f'a {limit.per}'}"
    if rule.replaces:
        said += f", in place of {BUILT_IN[rule.replaces]}"
    return f"{said}{', which only the GM presses' * (rule.for_gm and rule.personal)}."


def _the_d20(clauses: list[v.Clause]) -> tuple[str, list[v.Clause]]:
    """Such as "a natural 1 to attack", and the clauses that this leaves unsaid."""
    face = next((c for c in clauses if isinstance(c, v.Within) and c.value == v.NATURAL), None)
    use = next(
        (c for c in clauses if isinstance(c, v.Is) and c.test == "tag" and c.name in USES), None
    )
    said = f"a natural {face.span}" if face else "a d20"
    return f"{said} {USES[use.name]}" if use else said, [c for c in clauses if c not in (face, use)]


def _kinds(clause: v.Clause) -> list[str]:
    parts = clause.clauses if isinstance(clause, v.Joined) and clause.word == "or" else (clause,)
    kinds = [part.name for part in parts if isinstance(part, v.Is) and part.test == "is"]
    return kinds if len(kinds) == len(parts) else []


def _sentence(words: str, end: str = ".") -> str:
    return capitalized(words) + ("" if re.search("[.?!]”$", words) else end)


def _is_simple(block: s.Block) -> bool:
    return not any(step.blocks for step in block)


def _lines(block: s.Block, depth: int) -> Iterator[Line]:
    for step in block:
        if said := say_step(step):
            is_modified = isinstance(step, s.Roll) and step.rows and _is_modified(step)
            yield Line(
                depth, _sentence(said + " (the odds are for the dice alone)" * bool(is_modified))
            )
        if isinstance(step, s.Roll):
            yield from _rows(step, depth + 1)
            continue
        inner = depth + bool(said)
        for lead, steps in say_branches(step):
            if _is_simple(steps):
                yield Line(inner, _sentence(f"{lead}: {say_steps(steps)}"))
            else:
                yield Line(inner, _sentence(lead, ":"))
                yield from _lines(steps, inner + 1)


def _is_modified(roll: s.Roll) -> bool:
    return any(isinstance(part, v.Quantity) for part in parts_of(roll.value))


def _rows(roll: s.Roll, depth: int) -> Iterator[Line]:
    odds = odds_of(roll.value) if roll.rows else None
    shares: dict[int | None, Fraction] = {}
    for total, chance in (odds or {}).items():
        row = row_for(roll, total)
        shares[row] = shares.get(row, Fraction(0)) + chance
    for at, ((span, text), block) in enumerate(zip(roll.rows, roll.blocks, strict=True)):
        done = _sentence(say_steps(block)) if block and _is_simple(block) else ""
        said = " ".join(filter(None, [text and f"“{text}”", done]))
        share = shares.get(at, Fraction(0)) if odds else None
        shown = f"{text}." if done and text[-1:].isalnum() else text
        yield Line(depth, said, share, str(span), shown, done)
        if not done:
            yield from _lines(block, depth + 1)


def _warnings(rule: Rule, others: Sequence[Rule]) -> Iterator[str]:
    for name, block in {"": rule.steps, **rule.tables}.items():
        for roll in (each for each in parts_of(block) if isinstance(each, s.Roll) and each.rows):
            where = f"In “{rule.table_titles[name]}”: " if name else ""
            yield from (where + fault for fault in _faults(roll))
    parts = _parts(rule)
    titles = [*rule.table_titles.values(), rule.title, *(each.title for each in others)]
    known = {_bare(title) for title in (*titles, *rule.counters)}
    calls = [part.title for part in parts if isinstance(part, s.Call) and part.title]
    for title in (title for title in calls if _bare(title) not in known):
        yield f"There is no table called “{title}” yet. The nearest is “{nearest(title, titles)}”."
    for title in rule.table_titles.values():
        if _bare(title) not in map(_bare, calls):
            yield f"Nothing rolls on “{title}”. Add [roll {title}] where it should."
    names = {p.name for p in parts if isinstance(p, v.Quantity) and p.kind == Kind.NAME}
    if unset := {name for name in names if name.casefold() not in _given(rule)}:
        given = {name for other in others for name in _given(other)}
        for name in sorted(name for name in unset if name.casefold() not in given):
            yield f"No rule sets “{name}”, so it is a counter at 0 until the GM changes it."
    for other in others:
        is_rival = (other.replaces, other.conditions) == (rule.replaces, rule.conditions)
        if is_rival and other.title != rule.title and rule.replaces:
            yield f"“{other.title}” also takes the place of {BUILT_IN[rule.replaces]}, so both run."
    yield from doubts_about(rule)
    if rule.event != Event.TABLE and not rule.steps:
        yield "Nothing happens yet. Add what does, such as [heal 1d6]."
    is_rolled = any(isinstance(step, s.Roll) for step in rule.steps)
    if (
        rule.event == Event.TABLE
        and not is_rolled
        and not all(isinstance(e, s.Show) for e in rule.steps)
    ):
        yield "No line says when, so it runs only when it is rolled or called."


def _parts(rule: Rule) -> list[object]:
    return list(parts_of([rule.steps, *rule.tables.values(), rule.conditions, rule.limit]))


def _bare(title: str) -> str:
    return re.sub("^the | table$", "", title.casefold())


def _given(rule: Rule) -> set[str]:
    """The names that it gives a number."""
    parts = _parts(rule)
    named = [part.name for part in parts if isinstance(part, s.Roll | s.Ask)]
    changes = (part for part in parts if isinstance(part, s.Gain | s.Set))
    named += [each.what.name for each in changes if getattr(each, "verb", "gain") == "gain"]
    return {name.casefold() for name in (*named, *rule.counters, *rule.tables, OWED.name)}


def _faults(roll: s.Roll) -> Iterator[str]:
    odds, spans = odds_of(roll.value), [span for span, _ in roll.rows]
    ends = [end for span in spans for end in span.ends]
    totals = list(odds or ())
    if not odds or _is_modified(roll):
        totals = sorted({*totals, *range(min(ends), max(ends) + 1)})
    listed = Counter(total for span in spans for total in range(span.low, span.high + 1))

    def rows_at(total: int) -> int:
        return min(listed[total], 2) or int(row_for(roll, total) is not None)

    for count, run in groupby(totals[:5000], rows_at):
        first, *rest = run
        where = f"{first}–{rest[-1]}" if rest else first
        if count == 0:
            yield f"A gap: nothing is listed for {where}."
        elif count == 2:
            yield f"An overlap at {where}: the earlier row is used."
    if odds and not _is_modified(roll):
        for span in (span for span in spans if span.high < totals[0] or span.low > totals[-1]):
            yield f"{say_value(roll.value)} never rolls {span.ends[0]} without a modifier."
