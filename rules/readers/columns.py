"""Finding a table's columns by their headings, whatever their order."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from rules.readers.lines import Line, cells_of
from rules.readers.numbers import DICE, NUMBER
from rules.readers.preview import Preview, quoted
from rules.typed import plain

LONGEST_HEADING = 40
TOTAL = re.compile(r"(?:sub|grand )?totals?:?", re.IGNORECASE)


@dataclass(frozen=True)
class Header:
    # What each column holds, or "" if it is of no use.
    fields: tuple[str, ...]
    titles: tuple[str, ...]
    # Commas and semicolons part columns only under a header that they part.
    delimiter: str = ""

    def cells(self, line: Line) -> tuple[str, ...]:
        return cells_of(line.raw, self.delimiter) if self.delimiter else line.cells

    def row(self, line: Line) -> dict[str, str]:
        """Empty for a line that is not laid out in these columns."""
        cells = self.cells(line)
        if min(len(cells), len(self.fields)) < 2 or any(cells[len(self.fields) :]):
            return {}
        return {name: cell for name, cell in zip(self.fields, cells, strict=False) if name}

    def title(self, name: str) -> str:
        return self.titles[self.fields.index(name)] if name in self.fields else ""

    @property
    def aside(self) -> str:
        unused = [t for t, name in zip(self.titles, self.fields, strict=True) if t and not name]
        return f"Headings. Not used: {', '.join(unused)}" if unused else "Headings"


@dataclass(frozen=True)
class Columns:
    # A pattern for each field's heading, in lowercase and with no punctuation.
    headings: Mapping[str, str]
    required: Collection[str]

    def header(self, line: Line) -> Header | None:
        for delimiter in ("", ";", ","):
            if delimiter in line.raw:
                titles = cells_of(line.raw, delimiter) if delimiter else line.cells
                header = self.titled(titles, delimiter)
                # Nor is "Gear, rope, lantern".
                is_prose = delimiter and f"{delimiter} " in line.raw
                if header and not (is_prose and sum(map(bool, header.fields)) < 2):
                    return header
        return None

    def titled(self, titles: Sequence[str], delimiter: str = "") -> Header | None:
        fields: list[str] = []
        for title in titles:
            words = " ".join(re.findall(r"[^\W_]+|#", plain(title[:LONGEST_HEADING])))
            fitting = (name for name, form in self.headings.items() if re.fullmatch(form, words))
            fields.append(next((name for name in fitting if name not in fields), ""))
        unknown = [title for title, name in zip(titles, fields, strict=True) if not name]
        # "Gems, 50 gp each" is no header.
        if set(self.required) <= set(fields) and not any(re.match("[0-9]", t) for t in unknown):
            return Header(tuple(fields), tuple(titles), delimiter)
        return None

    def rows(self, lines: Sequence[Line], preview: Preview) -> Iterator["Row"]:
        """Each line but the headers, under the nearest header above it."""
        headers = [self.header(line) for line in lines]
        header, has_one = None, any(each and len(each.fields) > 1 for each in headers)
        for line, found in zip(lines, headers, strict=True):
            if found:
                header = found
                preview.pass_over(line.text, found.aside if len(found.fields) > 1 else "A heading")
            elif header and (values := header.row(line)):
                if any(TOTAL.fullmatch(cell) for cell in header.cells(line)):
                    preview.pass_over(line.text, "A total")
                else:
                    yield Row(line, values, header)
            else:
                yield Row(line, is_above_header=has_one and not header and not line.is_listed)


@dataclass(frozen=True)
class Row:
    line: Line
    # By field, for a line that is laid out under a header.
    values: dict[str, str] = field(default_factory=dict)
    header: Header | None = None
    is_above_header: bool = False

    @property
    def fault(self) -> str:
        """Of a row that lists a thing."""
        count = self.values.get("quantity", "")
        if self.values and not self.values.get("name"):
            return "It has no name."
        if re.search(r"\w", count) and not re.fullmatch(
            rf"(?i)(?:{DICE}|{NUMBER})(?: \D+)?", count
        ):
            return f"Its quantity, {quoted(count)}, is not a whole number."
        return ""
