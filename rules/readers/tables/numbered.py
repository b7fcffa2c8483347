"""A table with its rolls written in."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from rules.notation import MOST_SIDES
from rules.readers.numbers import Span
from rules.readers.preview import Preview, quoted
from rules.readers.tables.amounts import BEFORE, amounts_in
from rules.readers.tables.dice import dice_named, die_for
from rules.readers.tables.rows import Entry, follows, side_by_side
from rules.readers.tables.table import Row, Table
from rules.refusal import Refusal

MOST_OFFERED = 20


def above_the_rows(entries: Sequence[Entry]) -> list[Entry]:
    return list(takewhile(lambda each: not each.span, entries))


def numbered_table(entries: list[Entry], preview: Preview) -> Table:
    entries = _chosen(_separate_tables(entries), preview)
    headings = [each.line.text for each in above_the_rows(entries)]
    for heading in headings:
        preview.pass_over(heading)
    body = _with_wrapped_lines(entries[len(headings) :], headings, preview)
    rows = [_row(each.span, each.text) for each in side_by_side(body) if each.span]
    # A d10's last face is marked 0.
    if len(rows) > 1 and rows[-1].span == Span(0, 0) and rows[-2].high == 9:
        rows[-1] = replace(rows[-1], low=10, high=10)
    rows = _one_column(rows, headings, preview)
    return Table(die_for([row.span for row in rows], dice_named(headings), preview), tuple(rows))


def _separate_tables(entries: list[Entry]) -> list[list[Entry]]:
    """Rolls that start again begin another table, or if indented, are part of a result."""
    tables: list[list[Entry]] = [[]]
    spans: list[Span] = []
    margin = min(each.line.indent for each in entries if each.span)
    for entry in entries:
        span = entry.span
        if span and spans and entry.line.indent > margin + 1 and not follows(spans[-1], span):
            entry, span = replace(entry, span=None), None
        if span and spans and _starts_again(span, spans, is_headed=not tables[-1][-1].span):
            headings = above_the_rows(tables[-1][::-1])[::-1]
            del tables[-1][len(tables[-1]) - len(headings) :]
            tables.append(headings)
            spans = []
        spans += [span] if span else []
        tables[-1].append(entry)
    return tables


def _starts_again(span: Span, earlier: list[Span], *, is_headed: bool) -> bool:
    first, last = earlier[0].low, earlier[-1].low
    return first < last and (span.low == first or (is_headed and span.low <= max(first, 2) < last))


def _chosen(tables: list[list[Entry]], preview: Preview) -> list[Entry]:
    if len(tables) == 1:
        return tables[0]
    offered = enumerate(tables[:MOST_OFFERED])
    with preview.about(""):
        choices = {str(index): quoted(table[0].line.text) for index, table in offered}
        answer = preview.ask(f"There are {len(tables)} tables here. Which is this one?", choices)
    return tables[int(answer or 0)]


def _with_wrapped_lines(entries: list[Entry], headings: list[str], preview: Preview) -> list[Entry]:
    rows: list[Entry] = []
    for entry in entries:
        line = entry.line
        is_apart = (line.is_after_gap and not line.indent) or (
            len(line.cells) > 1 and line.cells[0]
        )
        if entry.span:
            rows.append(entry)
        elif line.is_heading or line.text in headings[-2:]:
            preview.pass_over(line.text)
        elif is_apart and rows[-1].text:
            preview.warn("It has no roll, so it is left out.", line.text)
        else:
            rows[-1] = replace(rows[-1], text=f"{rows[-1].text} {line.text}".strip())
    return rows


def _row(span: Span, text: str) -> Row:
    if not -MOST_SIDES <= span.low <= span.high <= MOST_SIDES:
        written = f"{span.low}-{span.high}"
        raise Refusal(f"“{written}” is not a range from low to high, up to {MOST_SIDES:,}.")
    return Row(span.low, span.high, text or "Nothing")


def _one_column(rows: list[Row], headings: list[str], preview: Preview) -> list[Row]:
    """Columns of results are often separate tables that share their rolls."""
    cells = [row.text.split(" | ") for row in rows]
    width, titles = len(cells[0]), headings[-1].split(" | ") if headings else []
    if width == 1 or any(len(each) != width for each in cells) or len(titles) < width:
        return rows
    with preview.about(""):
        choices = {"all": "All"} | {str(n): title for n, title in enumerate(titles[-width:])}
        answer = preview.ask("Columns to use", choices, usual="all")
    columns = range(width) if answer == "all" else [int(answer)]
    return [
        replace(row, text=" | ".join(_titled(each[n], titles[n - width]) for n in columns))
        for row, each in zip(rows, cells, strict=True)
    ]


def _titled(cell: str, title: str) -> str:
    """Away from its heading, damage would be rolled as an amount."""
    starts_with_dice = any(not found.start() for found, _ in amounts_in(cell))
    return f"{title} {cell}" if BEFORE.fullmatch(title) and starts_with_dice else cell
