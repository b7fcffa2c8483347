"""A year's months, each with its days."""

import re

from rules.readers.columns import Columns, Row
from rules.readers.lines import read_lines
from rules.readers.numbers import NUMBER, read_number
from rules.readers.phrases import COMMA, LONGEST_NAME, parted, tidy
from rules.readers.preview import Preview
from rules.refusal import Refusal

MOST_MONTHS = 60
LONGEST_MONTH = 400
COLUMNS = Columns(
    {
        "name": "(?:\\w+ )?name|name of month",
        "month": "months?|moons?",
        "days": "(?:(?:number|no|#) (?:of )?)?days(?: in month)?|length(?: in)?(?: days)?|duration",
    },
    ["days"],
)
HEADER = re.compile(r"(?:months?|name)\W+(?:days|length)", re.IGNORECASE)
DAYS = re.compile(rf"(?<![\w.])(?P<days>{NUMBER})[ -]?(?:days?|d)\b", re.IGNORECASE)
MONTH = re.compile(rf"(.*?[^\s,;:(=|–—-])[\s,;:(=|–—-]{{1,5}}({NUMBER})\)?\.?", re.IGNORECASE)
CELL = re.compile(rf"{COMMA}|[;|]|: | [-–—] ")
POSITION = re.compile(
    r"(?:month )?[0-9]{1,2}(?:st|nd|rd|th)?(?: month)?(?: ?[:–—-] | )(?=\D)", re.I
)

Month = tuple[str, int]


def read_year(text: str, preview: Preview) -> tuple[Month, ...]:
    lines = read_lines(text, preview)
    # Only a header marks the lines above it as no months: "Thaw" alone may have lost its days.
    start = next((n for n, line in enumerate(lines, 1) if HEADER.fullmatch(line.text)), 0)
    start = 0 if start and COLUMNS.header(lines[start - 1]) else start
    months = []
    for row in COLUMNS.rows(lines[start:], preview):
        line = row.line
        is_label = line.is_label and not DAYS.search(line.text)
        if is_label or row.is_above_header or re.match(r"total\b", line.text, re.IGNORECASE):
            preview.pass_over(line.text, "Not a month")
            continue
        for written in _each_month(row):
            with preview.about(written) as remark:
                if month := _month(row, written, preview):
                    months.append(month)
                    remark.understood = f"{len(months)}. {month[0]}"
                    remark.aside = f"{month[1]} day{'s' * (month[1] != 1)}"
    if len(months) > MOST_MONTHS or not (months or preview.doubts):
        raise Refusal(f"A year has from 1 to {MOST_MONTHS} months.")
    preview.summary = f"{len(months)} months, {sum(days for _, days in months):,} days in the year"
    return tuple(months)


def _each_month(row: Row) -> list[str]:
    """A whole year may be on one line."""
    parts = [part for _, part in parted(row.line.item, re.compile(r"[,;](?: and )?"))]
    is_year = len(parts) > 1 and all(MONTH.fullmatch(DAYS.sub(r"\1", part)) for part in parts)
    return parts if is_year and not row.values else [row.line.item]


def _month(row: Row, written: str, preview: Preview) -> Month | None:
    names = [row.values.get(column, "") for column in ("month", "name")]
    if named := next((name for name in names if any(map(str.isalpha, name))), ""):
        name, days = named, DAYS.sub(r"\1", row.values.get("days", ""))
    else:
        name, days = _name_and_days(written, preview)
    if name and not days:
        days = preview.ask("How many days has it? Give 0 if it is not a month.")
        if days in ("", "0"):
            return None
    if not name or not 1 <= read_number(days) <= LONGEST_MONTH:
        raise Refusal(f"A month needs a name and up to {LONGEST_MONTH} days: Thaw, 30.")
    if len(name) > LONGEST_NAME:
        raise Refusal(f"A month's name has at most {LONGEST_NAME} characters.")
    return name, read_number(days)


def _name_and_days(written: str, preview: Preview) -> tuple[str, str]:
    if said := DAYS.search(written):
        before, after = (_name(part) for part in (written[: said.start()], written[said.end() :]))
        return re.sub(r" (?:has|lasts|is|of|with)$", "", before) or after.removeprefix("of "), said[
            "days"
        ]
    cells = [cell for _, cell in parted(written, CELL)]
    numbers = [cell for cell in cells if re.fullmatch(NUMBER, cell, re.IGNORECASE)]
    words = [cell for cell in cells if cell not in numbers]
    if not (numbers and words):
        found = MONTH.fullmatch(written) or MONTH.match(written)
        return (_name(found[1]), found[2]) if found else (_name(written), "")
    # A first column of numbers, beside another, numbers the months.
    numbers = numbers[1:] if len(numbers) > 1 and cells[0] == numbers[0] else numbers
    if len(set(numbers)) > 1:
        return words[0], preview.ask("Which is its days?", {n: n for n in numbers}) or numbers[0]
    return words[0], numbers[0]


def _name(text: str) -> str:
    text = text.lstrip(") ")
    if text.count("(") > text.count(")"):
        text = text.rpartition("(")[0]
    position = POSITION.match(text)
    cells = parted(text[position.end() :] if position else text, CELL)
    return next((tidy(cell) for _, cell in cells if any(map(str.isalpha, cell))), "")
