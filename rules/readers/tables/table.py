"""A table once it has been read."""

from dataclasses import dataclass
from itertools import accumulate, groupby

from rules.expressions import D66, Expression, Pool
from rules.readers.numbers import Span


@dataclass(frozen=True)
class Row:
    low: int
    high: int
    text: str

    @property
    def span(self) -> Span:
        return Span(self.low, self.high)


@dataclass(frozen=True)
class Table:
    die: Expression
    rows: tuple[Row, ...]

    def rows_at(self, total: int) -> list[Row]:
        return [row for row in self.rows if row.low <= total <= row.high]

    @property
    def warnings(self) -> list[str]:
        least, most = self.die.bounds
        beyond = [row for row in self.rows if row.high < least or row.low > most]
        steps = [0] * (most - least + 2)
        for row in self.rows:
            if row.high >= least and row.low <= most:
                steps[max(row.low, least) - least] += 1
                steps[min(row.high, most) - least + 1] -= 1
        listed = dict(enumerate(accumulate(steps), least))
        found = []
        for count, run in groupby(totals_of(self.die), lambda total: min(listed[total], 2)):
            first, *rest = run
            where = f"{first}–{rest[-1]}" if rest else first
            if count == 0:
                found.append(f"A gap: nothing is listed for {where}.")
            elif count == 2:
                found.append(f"An overlap at {where}: the earlier row is used.")
        return found + [f"{self.die} never rolls {row.span.ends[0]}." for row in beyond]


def totals_of(die: Expression) -> list[int]:
    least, most = die.bounds
    if isinstance(die, Pool) and die.explodes and die.count == 1:
        return [n for n in range(least, most + 1) if n % die.sides or n == most]
    return [n for n in range(least, most + 1) if die != D66() or 1 <= n % 10 <= 6]


def write_table(table: Table) -> str:
    """As text that reads back with nothing to ask."""
    rows = (f"{row.span}. {row.text}" for row in table.rows)
    return "\n".join([str(table.die), *rows])
