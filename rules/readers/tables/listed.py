"""A table that is only a list, with no rolls written in."""

import re
from dataclasses import replace
from itertools import takewhile

from rules.expressions import Expression, Pool
from rules.readers.lines import Line
from rules.readers.preview import Preview
from rules.readers.tables.dice import DIE, dice_named, fits
from rules.readers.tables.table import Row, Table, totals_of

COLUMN_TITLE = re.compile(r"(?:rolls?|die|dice|results?|encounters?|#|no\.)(?:$| ?[|,;])", re.I)
SAYS_TO_ROLL = re.compile(rf"roll (?:an? )?{DIE.pattern}(?:$| (?:for|on|to)\b)", re.IGNORECASE)
MOST_TITLES = 3


def is_title(line: Line) -> bool:
    """Whether it can only be a heading."""
    is_a_die = DIE.fullmatch(line.text.strip("().")) or COLUMN_TITLE.match(line.text)
    return not line.is_listed and bool(line.is_label or is_a_die)


def listed_table(lines: list[Line], preview: Preview) -> Table:
    start = _first_result(lines, preview)
    results: list[Line] = []
    for index, line in enumerate(lines):
        if index < start or (line.is_heading and results):
            preview.pass_over(line.text)
        elif results and results[-1].is_listed and line.indent > results[-1].indent + 1:
            results[-1] = replace(results[-1], cells=(f"{results[-1].text} {line.text}",))
        else:
            results.append(line)
    die = _die_over(dice_named([line.text for line in lines[:start]]), len(results), preview)
    rows = zip(totals_of(die), results, strict=True)
    return Table(die, tuple(Row(total, total, line.item or line.text) for total, line in rows))


def _first_result(lines: list[Line], preview: Preview) -> int:
    unlisted = len(list(takewhile(lambda line: not line.is_listed, lines)))
    if 0 < unlisted < len(lines) - 1 and all(line.is_listed for line in lines[unlisted:][:3]):
        return unlisted
    start = len(list(takewhile(is_title, lines[:-1])))
    # A title of any sort may stand above a table's header.
    for index, line in enumerate(lines[start:-1][: MOST_TITLES + 1], start):
        if (line.is_heading and len(line.cells) > 1) or COLUMN_TITLE.match(line.text):
            return index + 1
    # A list of nothing but dice has no heading.
    if start == len(lines) - 1 > 1:
        return 0
    return start or int(_heads_the_rest(lines, preview))


def _heads_the_rest(lines: list[Line], preview: Preview) -> bool:
    """Of a first line with nothing to mark it: "Smells (d4)" does, and "1d4 goblins" may not."""
    first, *rest = lines
    has_their_die = any(fits(die, len(rest)) for die in dice_named([first.text]))
    gaps = [line.is_after_gap for line in rest]
    is_apart = len(rest) > 1 and gaps[0] and not any(gaps[1:])
    if (
        first.is_listed
        or not rest
        or not (has_their_die or is_apart or SAYS_TO_ROLL.match(first.text))
    ):
        return False
    is_amount = first.text[0].isdecimal() or any(DIE.search(line.text) for line in rest)
    if has_their_die and (is_apart or not is_amount):
        return True
    with preview.about(first.text):
        choices = {"heading": "A heading", "result": "A result"}
        return preview.ask("What is this line?", choices) == "heading"


def _die_over(named: list[Expression], count: int, preview: Preview) -> Expression:
    if fitting := next((die for die in named if fits(die, count)), None):
        return fitting
    if named:
        preview.warn(
            f"The heading says {named[0]}, but the list has {count}, so 1d{count} is used."
        )
    return Pool(1, count)
