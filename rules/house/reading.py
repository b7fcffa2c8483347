"""Reading a rule, or a whole set of them, from text."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from rules.house import steps as s
from rules.house.brackets import MARK, lines_of
from rules.house.facts import Event
from rules.house.lines import Line, is_a_trigger, on_line
from rules.house.names import check_names
from rules.house.rule import Rule, Unreadable
from rules.house.sections import Reader
from rules.house.triggers import triggered
from rules.readers.lines import LONGEST_LINE, unmarked
from rules.readers.tables.reading import MOST_CHARACTERS
from rules.refusal import Refusal

MOST_RULES = 200
LONGEST_SET = 500_000
LONGEST_TITLE = 80
UNTITLED = "House rule"
HEADING = re.compile(
    r"\s{0,3}(?P<marks>#{1,6})(?!#)(?:[^\S\t]+|(?=[^\W\d]))(?P<title>[^|\t]*[^|\s#])[\s#]*"
)


@lru_cache(maxsize=1024)
def read_rule(text: str, title: str = "", *, table: bool = False) -> Rule:
    """As a `table`, it has no trigger, and lines with no rolls are its rows."""
    if len(text) > MOST_CHARACTERS:
        raise Unreadable(1, f"A rule can be at most {MOST_CHARACTERS:,} characters long.")
    reader = Reader()
    lines = [reader.line(number, raw) for number, raw in _numbered(lines_of(text))]
    rule = Rule(title or UNTITLED, text, as_table=table)
    if table and reader.is_plain_table(lines):
        return replace(rule, steps=(reader.table(lines, None),))
    title, lines = _titled(lines, table=table)
    (_, first), *others = _sections(lines, table=table)
    if not (first or others or title):
        raise Unreadable(1, "Write a rule: a title, a line that says when, and what happens.")
    body, at = (first, 0) if table else reader.after_trigger(first)
    steps = reader.block(body, is_a_list=table or (not at and _is_a_list(body)))
    tables = {name.casefold(): reader.block(each, is_a_list=True) for name, each in others}
    if others and not any(not isinstance(step, s.Show) for step in steps) and not reader.brackets:
        steps = (*steps, s.Call(others[0][0]))
    could_kill = any(
        isinstance(part, s.Die | s.Bleed) for part in s.parts_of([steps, *tables.values()])
    )
    rule = replace(
        rule, title=title or rule.title, steps=steps, tables=tables, could_kill=could_kill
    )
    titles = {name.casefold(): name for name, _ in others}
    rule = replace(rule, counters=reader.counters(rule), table_titles=titles)
    check_names(rule, reader.bare)
    with on_line(at):
        return triggered(rule, reader.words.trigger) if at else rule


def _numbered(lines: list[str]) -> Iterable[tuple[int, str]]:
    for number, raw in enumerate(lines, 1):
        if len(raw) > LONGEST_LINE:
            raise Unreadable(number, f"A line can be at most {LONGEST_LINE:,} characters long.")
        yield number, raw


def _is_a_list(lines: list[Line]) -> bool:
    """With no trigger, bullets are a table's rows only under a die."""
    said = [line for line in lines if line.words]
    return bool(said) and bool(re.search(r"^\(?[0-9]*d[0-9%]+\)?:?$", said[0].words, re.I))


def _titled(lines: list[Line], *, table: bool) -> tuple[str, list[Line]]:
    said = [line for line in lines if line.words]
    if not said:
        return "", []
    first, heading = said[0], HEADING.fullmatch(said[0].raw)
    is_bare = not table and said[1:] and is_a_trigger(said[1].words) and not first.brackets
    if not heading and not (is_bare and not is_a_trigger(first.words)):
        return "", lines
    if MARK.search(first.raw):
        raise Unreadable(first.number, "Brackets go below the title.")
    title = unmarked(heading["title"] if heading else first.raw).rstrip(":")
    if len(title) > LONGEST_TITLE:
        raise Unreadable(first.number, f"A title can be at most {LONGEST_TITLE} characters long.")
    return title, [line for line in lines if line.number > first.number]


def _sections(lines: list[Line], *, table: bool) -> list[tuple[str, list[Line]]]:
    sections: list[tuple[str, list[Line]]] = [("", [])]
    for line in lines:
        if not (heading := HEADING.fullmatch(line.raw)):
            sections[-1][1].append(line)
            continue
        if heading["marks"] == "#" and not table:
            raise Unreadable(
                line.number, "A second rule starts here. A table of this one's has ##."
            )
        # "## Where (1d6)" is called as Where, and its die heads its rows.
        name, *die = re.split(r"(?i) *\((?=[0-9]*d[0-9%])", unmarked(heading["title"]), maxsplit=1)
        name = MARK.sub("", name).rstrip(":")
        if not name or name.casefold() in (each.casefold() for each, _ in sections):
            raise Unreadable(line.number, "Each table in a rule needs a name of its own.")
        rolled = [Line(line.number, f"Roll {each.rstrip(':)')}") for each in die]
        sections.append((name, rolled))
    return sections if any(line.words for line in lines) else [("", [])]


def read_rules(text: str) -> list[Rule]:
    """Each starts at a `#` title, or at any heading that has a trigger under it."""
    if len(text) > LONGEST_SET:
        raise Refusal(f"A set of rules can be at most {LONGEST_SET:,} characters long.")
    written, seen = text.lstrip("\ufeff").splitlines(), lines_of(text)
    said = [at for at, line in enumerate(seen) if any(map(str.isalnum, line))]
    below = dict(pairwise(said))
    starts = [
        at
        for at in said
        if at == said[0]
        or (
            (heading := HEADING.fullmatch(seen[at]))
            and (heading["marks"] == "#" or is_a_trigger(Line(0, seen[below.get(at, at)]).words))
        )
    ]
    if not starts:
        raise Unreadable(1, "Write a rule: a title, a line that says when, and what happens.")
    if len(starts) > MOST_RULES:
        raise Refusal(f"A set can have at most {MOST_RULES} rules.")
    rules = []
    for start, end in zip(starts, [*starts[1:], len(written)], strict=True):
        try:
            rule = read_rule("\n".join(written[start:end]).rstrip())
        except Unreadable as fault:
            raise Unreadable(start + fault.line, fault.reason) from None
        # A document's own title is no rule.
        if rule.steps or rule.event != Event.TABLE or len(starts) == 1:
            rules.append(rule)
    return rules
