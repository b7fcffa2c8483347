"""Finding the rolls on a table's lines: first, last, or in several columns side by side."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, zip_longest

from rules.readers.lines import Line
from rules.readers.numbers import Span, span_of, take_span
from rules.readers.tables.dice import die_spanning

MOST_COLUMNS = 8
AFTER_ROLL = re.compile(
    r"%?(?:\s*(?P<mark>[.:)\]|,;=](?![0-9]{3}\b)|[-–—](?= )|[–—])\s*|\s+)(?=\S)"
)
ROLL_LAST = re.compile(r"(.*)[,;|] ?([^,;|]{1,12})")
# "1, 2: Orcs", "1 or 2 Orcs" and "1/2 Orcs".
ROLLS = re.compile(r"[0-9]{1,4}(?:(?:, ?|/| or | & | and )[0-9]{1,4}){1,20}(?=[.:)]? )")
LATER_ROLL = re.compile(r"(?<=[\s,;(])[0-9]")


@dataclass(frozen=True)
class Entry:
    """A line, and any numbers at its start that may be its rolls."""

    line: Line
    span: Span | None = None
    text: str = ""
    # Something such as a colon or a column sets the numbers apart.
    is_marked: bool = False


def entries_of(lines: Sequence[Line]) -> list[Entry]:
    entries = _with_listed_rolls([_entry(line, line.text) for line in lines])
    # A number alone on its line is a roll only if its result is on the next.
    for index, (entry, below) in enumerate(zip_longest(entries[:], entries[1:])):
        if not entry.text and len(entry.line.cells) == 1 and (not below or below.span):
            entries[index] = Entry(entry.line)
    return _rolls_last(entries) or entries


def _entry(line: Line, text: str) -> Entry:
    if line.is_heading:
        return Entry(line)
    bare = text.lstrip("([")
    if not (taken := take_span(bare)) or not (after := AFTER_ROLL.match(bare, taken[1])):
        return Entry(line, span_of(text), "", is_marked=True)
    span, rest = taken[0], bare[after.end() :].lstrip("| ")
    return Entry(line, span, rest, bool(after["mark"]) or span.is_open)


def _with_listed_rolls(entries: list[Entry]) -> list[Entry]:
    """Where a comma parts the columns, "1,2 bandits" is two bandits on a 1."""
    listed = [_listed(each) for each in entries]
    others = (each for each, found in zip(entries, listed, strict=True) if not found)
    if any(re.match(r"[0-9–-]+,", each.line.text) for each in others):
        return entries
    widened = [found or each for each, found in zip(entries, listed, strict=True)]
    spans = [each.span for each in widened if each.span]
    is_clash = any(above.low < below.low <= above.high for above, below in pairwise(spans))
    return entries if is_clash else widened


def _listed(entry: Entry) -> Entry | None:
    if entry.line.is_heading or not (found := ROLLS.match(entry.line.text)):
        return None
    rolls = [int(roll) for roll in re.findall("[0-9]+", found[0])]
    if any(later != roll + 1 for roll, later in pairwise(rolls)):
        return None
    rest = entry.line.text[found.end() :]
    is_marked = "," in found[0] or bool(re.match(r"[.:)]| [|–—-] ", rest))
    text = re.sub(r"^[.:)]? (?:[|–—-] )?", "", rest)
    return Entry(entry.line, Span(rolls[0], rolls[-1]), text, is_marked)


def follows(above: Span, below: Span) -> bool:
    """On a d66, 21 follows 16."""
    return below.low == above.high + 1 or (above.high % 10 == 6 and below.low == above.high + 5)


def is_a_run(spans: Sequence[Span]) -> bool:
    ordered = sorted(spans, key=lambda span: span.low)
    return all(follows(above, below) for above, below in pairwise(ordered))


def _rolls_last(entries: list[Entry]) -> list[Entry]:
    """Another column holds the rolls only if each follows on from the one above it."""
    if is_a_run(first := [each.span for each in entries if each.span]) and len(first) > 1:
        return []
    for column in range(-1, -MOST_COLUMNS, -1):
        moved = [_roll_from(each.line, column) for each in entries]
        spans = [each.span for each in moved if each.span]
        body = moved[len(moved) - len(spans) :]
        is_whole = len(spans) > 1 and all(each.span for each in body)
        if is_whole and is_a_run(spans) and die_spanning(spans):
            return moved
    return []


def _roll_from(line: Line, column: int) -> Entry:
    cells = list(line.cells)
    if len(cells) == 1 and column == -1 and (last := ROLL_LAST.fullmatch(line.text)):
        cells = [last[1], last[2]]
    if len(cells) < max(-column, 2) or not (span := span_of(cells.pop(column))):
        return Entry(line)
    return Entry(line, span, " | ".join(filter(None, cells)), is_marked=True)


def side_by_side(entries: list[Entry]) -> list[Entry]:
    """Columns of rolls that go on from the first are more rows, and not part of its results."""
    found, pending = [], entries
    while rest := _next_column(pending):
        found += [left for left, _ in rest]
        pending = [right for _, right in rest if right]
    return sorted(found + pending, key=lambda e: e.span.low if e.span else 0) if found else entries


def _next_column(entries: list[Entry]) -> list[tuple[Entry, Entry | None]]:
    spans = [each.span for each in entries if each.span]
    if not spans:
        return []
    # The rolls go on down the next column, or across each line.
    for is_down in (True, False):
        pairs, last = [], spans[-1]
        for entry in entries:
            left, right = _parted(entry, last if is_down else entry.span or last, len(entries))
            pairs.append((left, right))
            last = right.span if right and right.span else last
        rights = [right for _, right in pairs]
        is_loose = len(entries) == 2 and not all(each and each.is_marked for each in rights)
        is_whole = all(rights[: max(len(rights) - 2, 2)]) and not is_loose
        is_apart = not {r.span for r in rights if r} & set(spans)
        if is_whole and is_apart:
            return pairs
    return []


def _parted(entry: Entry, after: Span, lines: int) -> tuple[Entry, Entry | None]:
    has_cells = " | " in entry.text
    for digit in LATER_ROLL.finditer(entry.text):
        head = entry.text[: digit.start()]
        taken = take_span(entry.text[digit.start() : digit.start() + 20])
        if not taken or not follows(after, taken[0]) or (has_cells and not head.endswith("| ")):
            continue
        right = _entry(entry.line, entry.text[digit.start() :])
        is_inline = right.is_marked or head.rstrip()[-1:] in (",", ";")
        if right.span and right.text and (lines > 1 or is_inline):
            return replace(entry, text=head.rstrip("|,;( ")), right
    return entry, None
