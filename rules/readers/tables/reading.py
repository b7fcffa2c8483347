"""A random table, pasted as a list or with the rolls written in."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from rules.readers.lines import Line, cells_of, read_lines
from rules.readers.numbers import Span
from rules.readers.phrases import COMMA, parted
from rules.readers.preview import Preview, Remark, quoted
from rules.readers.tables.amounts import amounts_in
from rules.readers.tables.dice import DIE, dice_named, die_spanning, fits
from rules.readers.tables.listed import is_title, listed_table
from rules.readers.tables.numbered import above_the_rows, numbered_table
from rules.readers.tables.rows import Entry, entries_of, follows, is_a_run, side_by_side
from rules.readers.tables.table import Table
from rules.refusal import Refusal

MOST_ROWS = 1000
MOST_HEADINGS = 20
MOST_CHARACTERS = 100_000
CSV_HEADER = re.compile(
    rf"(?:{DIE.pattern}|roll|die)(?P<delimiter>[,;])\w[^,;]*(?:(?P=delimiter)\w[^,;]*)+", re.I
)
# "d6: 1 a, 2 b", all on one line.
RUN_IN = re.compile(
    rf"(?P<heading>\D{{0,80}}?(?:{DIE.pattern})\)?[:.]?) (?P<rows>\(?1\W.*)", re.IGNORECASE
)
LISTED = re.compile(rf"{COMMA}|;")


def read_rolls(text: str, preview: Preview) -> Table:
    """With a question unanswered it takes the likelier reading, so a stored table always rolls."""
    lines = read_lines(text, preview, MOST_ROWS + MOST_HEADINGS, MOST_CHARACTERS)
    if not lines:
        raise Refusal("Paste at least one result.")
    if len(lines) == 1 and (run_in := RUN_IN.fullmatch(lines[0].text)):
        apart = [Line(part, (part,)) for part in run_in.group("heading", "rows")]
        lines = apart if _has_rolls(entries_of(apart), Preview()) else lines
    lines = _in_columns(_run_in_list(lines))
    entries = entries_of(lines)
    has_rolls = _has_rolls(entries, preview)
    table = numbered_table(entries, preview) if has_rolls else listed_table(lines, preview)
    if len(table.rows) > MOST_ROWS:
        raise Refusal(f"A table has at most {MOST_ROWS:,} rows.")
    if len(lines) == len(table.rows) == 1 and len(parted(lines[0].text, LISTED)) > 2:
        preview.warn("This is one result. If it is several, give each a line.")
    for warning in table.warnings:
        preview.warn(warning)
    for row in table.rows:
        rolled = ", ".join(str(dice) for _, dice in amounts_in(row.text))
        aside = rolled and f"rolls {rolled}"
        preview.remarks.append(Remark(row.text, f"{row.span}: {row.text}", aside))
    count = len(table.rows)
    preview.summary = f"{table.die}, with {count:,} result{'s' * (count != 1)}"
    return table


def _run_in_list(lines: list[Line]) -> list[Line]:
    """From "d4: rats, bats, cats, dogs"."""
    heading, _, rest = lines[0].text.partition(": ")
    results = [part for _, part in parted(rest, LISTED)]
    if len(lines) > 1 or not any(fits(die, len(results)) for die in dice_named([heading])):
        return lines
    rows = (Line(result, (result,), is_bulleted=True) for result in results)
    return [Line(heading, (heading,), is_heading=True), *rows]


def _in_columns(lines: list[Line]) -> list[Line]:
    """Commas and semicolons part columns under a header such as "d6,Monster,Number"."""
    headers = (CSV_HEADER.fullmatch(line.text) for line in lines[:MOST_HEADINGS])
    if not (header := next(filter(None, headers), None)):
        return lines
    return [replace(line, cells=cells_of(line.raw, header["delimiter"])) for line in lines]


def _has_rolls(entries: list[Entry], preview: Preview) -> bool:
    """In a plain list, "3 goblins" and "2-8 orcs" are counts."""
    above = above_the_rows(entries)
    body = [each for each in entries[len(above) :] if each.span or not each.line.is_label]
    spans = [each.span for each in body if each.span]
    titles = [e.line.text for e in above if is_title(e.line) or len(e.line.cells) > 1]
    named = dice_named(titles)
    if len(spans) < 2:
        is_whole = any(Span(*die.bounds) in spans for die in named)
        return len(body) == 1 and (is_whole or len(side_by_side(body)) > 2)
    if all(each.is_marked for each in body if each.span):
        # Markdown numbers a list itself, when every line says "1."
        return set(spans) != {Span(1, 1)}
    is_most = len(spans) > len(body) / 2
    if len(above) > len(spans) + 1 or not (is_most or _is_ordered(spans)):
        return False
    if is_a_run(spans) and (named or die_spanning(spans) or any(span.is_open for span in spans)):
        return True
    if not is_most:
        return False
    if named:
        return not (_overlap(spans) and fits(named[0], len(body)))
    restarts = len(spans) > 3 and all(follows(a, b) or b.low == 1 for a, b in pairwise(spans))
    if _overlap(spans) and not (_is_ordered(spans) or restarts):
        return False
    with preview.about(""):
        first = quoted(body[0].line.text)
        choices = {"rolls": "The rolls", "counts": "How many there are"}
        answer = preview.ask(f"What are the numbers that start the lines, as in {first}?", choices)
    return answer == "rolls" if answer else restarts or not _overlap(spans)


def _is_ordered(spans: Sequence[Span]) -> bool:
    return all(above.low <= below.low for above, below in pairwise(spans))


def _overlap(spans: Sequence[Span]) -> bool:
    """By more than a slip would."""
    covered, reach = 0, min(span.ends[0] for span in spans) - 1
    for low, high in sorted(span.ends for span in spans):
        covered += max(high - max(low - 1, reach), 0)
        reach = max(reach, high)
    return sum(span.ends[1] - span.ends[0] + 1 for span in spans) * 3 > covered * 4
