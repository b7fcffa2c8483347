"""Reading a bestiary laid out as a table, with one monster a row."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from io import StringIO
from itertools import islice

from rules.refusal import Refusal
from rules.statblocks.haul import Haul
from rules.statblocks.labels import FIELD_OF, label_key
from rules.statblocks.reading import MOST_MONSTERS, Reading, check_how_many, read_fields

SEPARATORS = ",;\t|"
HEADER_WITHIN = 50
MOST_COLUMNS = 200
# A number in front of each row is its place in the list, and a bare D could be anything.
NOT_HEADERS = ("no", "number", "d")
MONTH = (
    "(?:jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz]|f[eé]v|avr|ene|abr)[a-z]{0,6}"
)
DATE = re.compile(
    rf"\d{{1,4}}([-/.])\d\d?\1(?:19|20)\d\d\b.*|(?:19|20)\d\d[-/.]\d\d?[-/.]\d\d?.*"
    rf"|\d\d?[-. /]{{1,2}}{MONTH}\.?(?:[- /]\d{{2,4}})?|{MONTH}\.?[- /]\d{{1,4}}(?:, \d{{4}})?",
    re.IGNORECASE,
)
# Spreadsheets count days from 1900, so a date of this century is a number like 45,293.
DAY_NUMBER = re.compile(r"[345]\d{4}|\d\d?/\d\d?/\d\d")
FIGURES = ("ac", "aac", "dac", "hd", "hp", "attacks", "damage", "morale")

Row = Sequence[str]


def read_separated(text: str) -> Haul | None:
    """None if no line near the top is a header, under any separator."""

    def rows(separator: str, source: str) -> Iterator[Row]:
        # Tables drawn with pipes use a quotation mark for inches.
        quote = None if separator == "|" and '|"' not in source else '"'
        stream = StringIO(source, newline=None)
        return csv.reader(stream, delimiter=separator, quotechar=quote, skipinitialspace=True)

    def fit(separator: str) -> int:
        top = islice(rows(separator, text[:50_000]), HEADER_WITHIN)
        return max((len(set(_columns(row).values())) for row in top), default=0)

    separator = max(SEPARATORS, key=fit)
    try:
        return read_rows(rows(separator, text)) if fit(separator) else None
    except csv.Error as error:
        raise Refusal("A cell is too long to read. Is a closing quote missing?") from error


TOTALS = re.compile(r"(?:grand |sub)?totals?:?|sum:?|average:?", re.IGNORECASE)


def read_rows(rows: Iterable[Row], sheet: str = "") -> Haul | None:
    header: Row = ()
    columns: dict[int, str] = {}
    monsters, skipped = [], []
    for number, raw in enumerate(rows, 1):
        if not (joined := "".join(raw)).strip(" -:=\t"):
            continue
        row = [_cell(cell) for cell in raw[:MOST_COLUMNS]]
        where = f"{sheet}, row {number}" if sheet else f"Row {number}"
        if (not columns or row == header) and (found := _columns(row)):
            header, columns = row, found
        elif not columns:
            if number > HEADER_WITHIN:
                return None
        elif TOTALS.fullmatch(next(filter(None, row), "")):
            skipped.append(f"{where} is a row of totals.")
        elif any(row[i] for i, field in columns.items() if field != "name" and i < len(row)):
            monsters.append(_read_row(row, header, columns, where, number))
        else:
            skipped.append(f"{where} has no statistics: “{' '.join(joined.split())[:40]}”.")
        check_how_many(max(len(monsters), len(skipped) - MOST_MONSTERS))
    return Haul(tuple(monsters), skipped=tuple(skipped)) if columns else None


def _cell(cell: str) -> str:
    """Without the marks that keep a spreadsheet from making a date of it, or its needless .00."""
    cell = cell.strip().replace("\0", "")
    cell = cell[2:-1] if cell.startswith('="') and cell.endswith('"') else cell.removeprefix("'")
    return re.sub(r"^([-+−]?\d+)[.,]00?$", r"\1", cell)


def _columns(row: Row) -> dict[int, str]:
    """Which figure each column holds, or nothing if this row is no header."""
    exact: dict[int, str] = {}
    loose: dict[int, str] = {}
    for index, cell in enumerate(row[:MOST_COLUMNS]):
        cell = re.sub(r"[*:\ufeff\"]", "", cell[:60]).strip()
        whole = label_key(re.sub(r"[()\[\]]", "", cell))
        if whole in FIELD_OF and whole not in NOT_HEADERS:
            exact[index] = FIELD_OF[whole]
        # "HP (Avg)", "Dmg short" and "MVturn". "AC 6" is a stat block, and no header.
        elif not re.search(r"\d", re.sub(r"(?i)thac0|\(.*", "", cell)):
            bare = label_key(re.sub(r"[(\[].*", "", cell))
            first = label_key(re.split(r"[ _]|(?<=[A-Z]{2})(?=[a-z])", cell)[0])
            if key := next(
                (k for k in (bare, first) if k in FIELD_OF and k not in NOT_HEADERS), ""
            ):
                loose[index] = FIELD_OF[key]
    columns = exact | loose
    fields = set(columns.values())
    is_header = fields & {"ac", "aac", "dac", "hd"} and (
        "name" in fields or len(set(exact.values())) > 2
    )
    if is_header and "name" not in fields and 0 not in columns:
        columns[0] = "name"
    return columns if is_header else {}


def _read_row(row: Row, header: Row, columns: dict[int, str], where: str, number: int) -> Reading:
    written: dict[str, str] = {}
    # Each with the figure that it is about.
    faults = {}
    for index, field in columns.items():
        cell = row[index] if index < len(row) else ""
        is_day = field in ("hd", "damage", "attacks", "appearing") and DAY_NUMBER.fullmatch(cell)
        if field not in ("name", "special", "other") and (is_day or DATE.fullmatch(cell)):
            fault = (
                f"Cell {_letters(index)}{number} ({header[index]}) holds “{cell}”: the spreadsheet "
                "turned something like 1-1, 1/2 or 1-6 into a date. Format the column as text "
                "and type it again."
            )
            faults[fault] = field
        elif field == "special" and cell:
            written[field] = f"{written.get(field, '')}\n{cell}"
        elif cell:
            written.setdefault(field, cell)
    if any(row[len(header) :]):
        faults["It has more cells than the header. A cell with a separator needs quotes."] = ""
    text = "\n".join(f"{name}: {cell}" for name, cell in zip(header, row, strict=False) if cell)
    reading = read_fields(written, text, where=where)
    about = (*faults.items(), *reading.about)
    return replace(reading, faults=(*faults, *reading.faults), about=about)


def _letters(index: int) -> str:
    first, last = divmod(index, 26)
    return (chr(64 + first) if first else "") + chr(65 + last)
