"""A GM's own tables, pasted as a list or with the rolls written in."""

import re
from dataclasses import dataclass, replace
from itertools import dropwhile, groupby, pairwise

from rules.dice import Dice
from rules.expressions import D66, Expression, Pool, Rolled
from rules.notation import MOST_SIDES, read_dice
from rules.pasted import unbulleted
from rules.refusal import Refusal
from rules.typed import DASHES, typed_lines

MOST_ROWS = 1000
LONGEST_ROW = 500
SPAN = re.compile(
    r"([0-9]{1,4})(?: ?(?:--?|to) ?([0-9]{1,4})|(\+))?(?:\s*[.:)|,;=]\s*|\s+-\s+|\s+)(?=\S)"
)
ROLL_LAST = re.compile(r"(.*)[\t,;|] ?([0-9]{1,4})(?:-([0-9]{1,4}))?")
DIE = re.compile(r"(?<![a-z0-9])[0-9]*d(?:[0-9]+|%)(?: ?\+ ?[0-9]*d?[0-9]+)?", re.IGNORECASE)
AMOUNT = re.compile(
    r"(?<![\w-])(?:[0-9]*d(?:[0-9]+|%)(?:[+-][0-9]+)?|[0-9]{1,3}-[0-9]{1,3})"
    r"(?: ?[x×*] ?[0-9]+(?:,[0-9]{3})*)?(?![\w-])",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Row:
    low: int
    high: int
    text: str


@dataclass(frozen=True)
class Table:
    die: Expression
    rows: tuple[Row, ...]

    def rows_at(self, total: int) -> list[Row]:
        return [row for row in self.rows if row.low <= total <= row.high]

    @property
    def warnings(self) -> list[str]:
        least, most = self.die.bounds
        totals = [n for n in range(least, most + 1) if self.die != D66() or 1 <= n % 10 <= 6]
        found = []
        for count, run in groupby(totals, lambda total: min(len(self.rows_at(total)), 2)):
            first, *rest = run
            where = f"{first}–{rest[-1]}" if rest else first
            if count == 0:
                found.append(f"A gap: nothing is listed for {where}.")
            elif count == 2:
                found.append(f"An overlap at {where}: the earlier row is used.")
        beyond = [row for row in self.rows if row.high < least or row.low > most]
        return found + [f"{self.die} never rolls {row.low}." for row in beyond]


@dataclass(frozen=True)
class Draw:
    rolled: Rolled
    written: str
    # With its dice rolled.
    text: str


def read_table(text: str) -> Table:
    lines = [line.strip(' \t|;,"') for line in typed_lines(text)]
    if not lines:
        raise Refusal("Paste at least one result.")
    if len(lines) > MOST_ROWS or max(map(len, lines)) > LONGEST_ROW:
        raise Refusal(f"A table has at most {MOST_ROWS:,} rows of {LONGEST_ROW} characters.")
    lines = [line.replace("\t", " ") for line in _with_rolls_first(lines)]
    spans = [SPAN.match(line.translate(DASHES)) for line in lines]
    if not _is_numbered(spans):
        listed = map(unbulleted, lines)
        return Table(Pool(1, len(lines)), tuple(Row(n, n, t) for n, t in enumerate(listed, 1)))
    rows: list[Row] = []
    heading = ""
    for line, span in zip(lines, spans, strict=True):
        if span:
            rows.append(_row(span, line[span.end() :].strip('" ')))
        elif rows:
            rows[-1] = replace(rows[-1], text=f"{rows[-1].text} {line}")
        else:
            heading += f" {line}"
    return Table(_die(heading, rows), tuple(rows))


def draw(table: Table, dice: Dice, name: str) -> Draw:
    def roll(written: re.Match[str]) -> str:
        try:
            expression = read_dice(written[0])
        except Refusal:
            return written[0]
        return str(expression.roll(dice, written[0]).total)

    rolled = table.die.roll(dice, name)
    written = next((row.text for row in table.rows_at(rolled.total)), "Nothing is listed")
    return Draw(rolled, written, AMOUNT.sub(roll, written.replace("–", "-")))


def _with_rolls_first(lines: list[str]) -> list[str]:
    """A last column holds the rolls only if each follows on from the one above it."""
    found = [ROLL_LAST.fullmatch(line.translate(DASHES)) for line in lines]
    body = list(dropwhile(lambda row: row is None, found))
    rows = [row for row in body if row]
    steps = {_number(below[2]) - _number(above[3] or above[2]) for above, below in pairwise(rows)}
    if len(rows) < len(body) or steps != {1} or all(SPAN.match(row[1] + " .") for row in rows):
        return lines
    return [
        f"{line[row.start(2) :]} {line[: row.end(1)]}" if row else line
        for line, row in zip(lines, found, strict=True)
    ]


def _is_numbered(spans: list[re.Match[str] | None]) -> bool:
    """In a plain list, "3 goblins" is a count. Rolls come on most lines, or all, past a title."""
    body = list(dropwhile(lambda span: span is None, spans))
    lows = [_number(span[1]) for span in body if span]
    wrapped = len(lows) > len(body) / 2 and lows == sorted(lows)
    return len(lows) > max(len(spans) - len(body) - 2, 1) and (all(body) or wrapped)


def _number(digits: str) -> int:
    return 100 if digits == "00" else int(digits)


def _row(span: re.Match[str], text: str) -> Row:
    low = _number(span[1])
    high = MOST_SIDES if span[3] else _number(span[2] or span[1])
    if not low <= high <= MOST_SIDES:
        raise Refusal(f"“{span[0].strip()}” is not a range from low to high, up to {MOST_SIDES:,}.")
    return Row(low, high, text)


def _die(heading: str, rows: list[Row]) -> Expression:
    if named := DIE.search(heading):
        die = read_dice(named[0])
        if die.bounds[1] > MOST_SIDES:
            raise Refusal(f"A table's die can roll at most {MOST_SIDES:,}.")
        return die
    least = min(row.low for row in rows)
    most = max(row.low if row.high == MOST_SIDES else row.high for row in rows)
    if (least, most) == (11, 66):
        return D66()
    if 1 < least <= 4 and most % least == 0 and most // least in (4, 6, 8, 10, 12, 20):
        return Pool(least, most // least)
    return Pool(1, max(most, 1))
