"""Reading monsters from a file or a paste, whichever form it takes."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from campaign.core.files import ZIP, decoded, unpacked_size
from rules.refusal import Refusal
from rules.statblocks.blocks import read_statblocks
from rules.statblocks.foundry import looks_like_json, read_actors
from rules.statblocks.grid import MOST_COLUMNS, read_rows, read_separated
from rules.statblocks.haul import Haul
from rules.statblocks.reading import check_how_many
from rules.typed import unfenced

MOST_MEGABYTES = 5
MOST_BYTES = MOST_MEGABYTES * 2**20
MOST_UNPACKED = 10 * MOST_BYTES
MOST_ROWS = 50_000
OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "That is an old Excel file, or has a password. Save it as xlsx or CSV.",
    b"%PDF": "That is a PDF. Copy the text out of it, and paste that.",
}
TOO_BIG = f"A bestiary can be at most {MOST_MEGABYTES} MB."
NO_HEADER = "A table needs a header row, with Name and either AC or HD."


def read_file(data: bytes) -> Haul:
    if len(data) > MOST_BYTES:
        raise Refusal(TOO_BIG)
    if data.startswith(ZIP):
        return _something(_read_workbook(data))
    return read_text(text_in(data))


def text_in(data: bytes) -> str:
    """A workbook gives what copying its cells would."""
    if len(data) > MOST_BYTES:
        raise Refusal(f"A file can be at most {MOST_MEGABYTES} MB.")
    if message := OTHER_FORMATS.get(data[:4]):
        raise Refusal(message)
    if data.startswith(ZIP):
        with _workbook(data) as sheets:
            rows = (row for sheet in sheets for row in _rows(sheet))
            return "\n".join("\t".join(" ".join(cell.split()) for cell in row) for row in rows)
    if (text := decoded(data)) is None:
        raise Refusal("That file is not text, CSV, xlsx or Foundry's JSON. Save it as UTF-8.")
    return text


def read_text(text: str) -> Haul:
    text = unfenced(text).replace("\0", "")
    if not text.strip():
        raise Refusal("There is nothing to read: it is empty.")
    if looks_like_json(text):
        return _something(read_actors(text))
    if table := read_separated(text):
        return _something(table)
    if not (monsters := read_statblocks(text)):
        raise Refusal(
            f"No stat block was found. One needs an AC or HD, such as “AC 6”. {NO_HEADER} "
            "JSON must have nothing above it."
        )
    return Haul(tuple(monsters))


def _something(haul: Haul) -> Haul:
    if not haul.monsters and not haul.characters:
        raise Refusal(" ".join(["No monster was found.", *haul.skipped[:3]]))
    return haul


def _read_workbook(data: bytes) -> Haul:
    """Every sheet that has a header."""
    found = Haul()
    with _workbook(data) as sheets:
        for sheet in sheets:
            if haul := read_rows(_rows(sheet), sheet.title if len(sheets) > 1 else ""):
                found = Haul(found.monsters + haul.monsters, (), found.skipped + haul.skipped)
                check_how_many(len(found.monsters))
    return found if found.monsters else Haul(skipped=found.skipped or (NO_HEADER,))


@contextmanager
def _workbook(data: bytes) -> Iterator[list[Any]]:
    """Its sheets. They are read lazily, so damage may show anywhere inside."""
    # It takes a quarter of a second to import, which every start would pay.
    from openpyxl import load_workbook

    try:
        if unpacked_size(ZipFile(BytesIO(data))) > MOST_UNPACKED:
            raise Refusal("That workbook is too large once unpacked. Save the sheet as CSV.")
        with warnings.catch_warnings(action="ignore"):
            yield load_workbook(BytesIO(data), read_only=True, data_only=True).worksheets
    except Refusal:
        raise
    except Exception as error:
        # A damaged workbook fails in openpyxl, zipfile, zlib or the XML parser, each in its way.
        raise Refusal(
            "That file is not a readable xlsx workbook. Save it as xlsx or CSV."
        ) from error


def _rows(sheet: Any) -> Iterator[list[str]]:
    # Some programs write a wrong size for the sheet.
    sheet.reset_dimensions()
    for number, row in enumerate(sheet.iter_rows(values_only=True)):
        if number == MOST_ROWS:
            raise Refusal(f"The sheet “{sheet.title}” has more than {MOST_ROWS:,} rows.")
        yield [_text(value) for value in row[:MOST_COLUMNS]]


def _text(value: object) -> str:
    if isinstance(value, date):
        return f"{value:%Y-%m-%d}"
    return "" if value is None else str(value)
