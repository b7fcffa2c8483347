"""Rolling on a GM's own tables."""

from dataclasses import dataclass

from rules.dice import Dice
from rules.expressions import Pool, Rolled
from rules.readers.lines import LONGEST_LINE as LONGEST_ROW
from rules.readers.numbers import SPAN
from rules.readers.preview import Preview
from rules.readers.tables.amounts import AMOUNT, amounts_in
from rules.readers.tables.dice import DIE
from rules.readers.tables.reading import MOST_ROWS, read_rolls
from rules.readers.tables.rows import ROLL_LAST
from rules.readers.tables.table import Row, Table
from rules.refusal import Refusal
from rules.typed import typed_lines

__all__ = ["AMOUNT", "DIE", "LONGEST_ROW", "MOST_ROWS", "ROLL_LAST", "SPAN", "Row", "Table"]


@dataclass(frozen=True)
class Draw:
    rolled: Rolled
    written: str
    # With its dice rolled.
    text: str


def read_table(text: str) -> Table:
    """Where there is doubt, it takes the likelier reading."""
    return read_rolls(text, Preview())


def stored_table(text: str, preview: Preview) -> Table:
    """One that an earlier reader took always rolls, if only as a list of its lines."""
    try:
        return read_rolls(text, preview)
    except Refusal as refusal:
        preview.refuse(f"{refusal} Until that is mended, each line is a result.")
    lines = typed_lines(text)[:MOST_ROWS] or ["Nothing is listed"]
    rows = (Row(total, total, line[:LONGEST_ROW]) for total, line in enumerate(lines, 1))
    return Table(Pool(1, len(lines)), tuple(rows))


def draw(table: Table, dice: Dice, name: str) -> Draw:
    rolled = table.die.roll(dice, name)
    written = next((row.text for row in table.rows_at(rolled.total)), "Nothing is listed")
    text, end = "", 0
    for found, amount in amounts_in(written):
        text += f"{written[end : found.start()]}{amount.roll(dice, found[0]).total}"
        end = found.end()
    return Draw(rolled, written, text + written[end:])
