"""A paste as lines and cells, with Markdown's and spreadsheets' marks taken off."""

import csv
import re
import unicodedata
from dataclasses import dataclass, replace

from markdown_it import MarkdownIt

from rules.readers.preview import Preview, quoted
from rules.refusal import Refusal
from rules.typed import SPACES, unfenced

MOST_LINES = 200
MOST_CHARACTERS = 20_000
LONGEST_LINE = 2000

INLINE = MarkdownIt("zero", {"maxNesting": 4}).enable(
    ["emphasis", "strikethrough", "backticks", "link", "image", "escape", "entity"]
)
MARKUP = re.compile(r"[*_`\\&]|~~|\]\(")
TIMES = re.compile(r"(?<=[0-9])\*(?=[0-9])")
WIKILINK = re.compile(r"!?\[\[(?:[^\[\]|]*\|)?([^\[\]|]*)\]\]")
BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)
INVISIBLE = re.compile(r"\x1b\[[0-9;]{0,9}m|[\0-\x08\x0e-\x1b\u00ad\u200b\u2060\ufeff]")
WIDE_DIGITS = str.maketrans("０１２３４５６７８９", "0123456789")
FRONT_MATTER = re.compile(r"\A---[ \t\r]*\n(?:[\w -]+:.*\n(?:[ \t-].*\n)*?){1,40}?---[ \t\r]*\n")
# Quotation, callout and heading marks.
OPENING = re.compile(r"(?:> ?)*(?P<heading>#{1,6} +|\[![\w-]+\][+-]? *)?")
BULLET = re.compile(r"(?:[-–—*+] |[•·◦▪‣●▶►➤→] ?)(?:\[[ xX]?\](?: |$))?|\[[ xX]?\](?: |$)")
NUMBERING = re.compile(r"[0-9]{1,3}[.)](?:\s+|$)")
RULE = re.compile(r"(?=.*(?:--|==|-:|\| ?-+ ?\|))[-=:|+\s]+")
PIPE = re.compile(r"(?<!\\)\|")
QUOTED_CELL = re.compile(r'(?:^|(?<=[,;\t]))"(?:[^"]|""){0,2000}"(?=[,;\t\r]|$)', re.MULTILINE)
STRUCK = re.compile(r"(?:~~([^~]+)~~|<(?:s|del)>([^<]+)</(?:s|del)>)( ?\([^()]*\))?")
BLOCK_ID = re.compile(r"\^[\w-]+|sep=.")


@dataclass(frozen=True)
class Line:
    # As typed, after any bullet.
    raw: str
    cells: tuple[str, ...]
    is_heading: bool = False
    is_bulleted: bool = False
    is_after_gap: bool = False
    indent: int = 0
    # Obsidian's %%comment%%.
    comment: str = ""

    @property
    def text(self) -> str:
        return " | ".join(filter(None, self.cells))

    @property
    def item(self) -> str:
        """Without its number in a list."""
        return unnumbered(self.text)

    @property
    def is_listed(self) -> bool:
        return self.is_bulleted or self.item != self.text

    @property
    def is_label(self) -> bool:
        return self.is_heading or self.text.endswith(":")


def unnumbered(text: str) -> str:
    return text[number.end() :].lstrip("| ") if (number := NUMBERING.match(text)) else text


def read_lines(
    text: str, preview: Preview, most: int = MOST_LINES, longest: int = MOST_CHARACTERS
) -> list[Line]:
    """Those that say something."""
    if len(text) > longest:
        raise Refusal(f"Paste at most {longest:,} characters at a time.")
    text = unfenced(INVISIBLE.sub("", unicodedata.normalize("NFC", text)))
    text = QUOTED_CELL.sub(_on_one_line, text.translate(WIDE_DIGITS))
    lines: list[Line] = []
    struck: list[str] = []
    after_gap = False
    for written, comment in _apart_from_comments(FRONT_MATTER.sub("", text)):
        if len(written) > LONGEST_LINE:
            raise Refusal(f"{quoted(written)} is over {LONGEST_LINE:,} characters. Break it up.")
        standing, gone = _apart_from_struck(written)
        struck += gone
        if gone and not standing:
            continue
        line = _line(standing, comment, after_gap)
        if RULE.fullmatch(written):
            # A header's rule has columns, and a title's is doubled. A plain one only divides.
            if lines and not after_gap and (len(lines) == 1 or re.search("[|=]", written)):
                lines[-1] = replace(lines[-1], is_heading=not lines[-1].is_listed)
        elif any(map(str.isalnum, line.text)) and not BLOCK_ID.fullmatch(line.text):
            lines.append(line)
            after_gap = False
        else:
            after_gap = True
        if len(lines) > most:
            raise Refusal(f"Paste at most {most:,} lines at a time.")
    if struck:
        preview.warn("Struck out, so it is left out.", "; ".join(struck))
    return lines


def cells_of(raw: str, delimiter: str) -> tuple[str, ...]:
    (cells,) = csv.reader([raw], delimiter=delimiter, skipinitialspace=True)
    return tuple(map(unmarked, cells))


def unmarked(text: str) -> str:
    text = BREAK.sub(" ", text)
    if MARKUP.search(text):
        (inline,) = INLINE.parseInline(TIMES.sub(r"\\*", text))
        text = "".join(token.content for token in inline.children or ())
    return " ".join(text.split())


def _on_one_line(cell: re.Match[str]) -> str:
    """A spreadsheet quotes a cell that holds a line break. A lone one is the whole paste."""
    beside = (
        cell.string[max(cell.start() - 1, 0) : cell.start()]
        + cell.string[cell.end() : cell.end() + 1]
    )
    return " ".join(cell[0].splitlines()) if beside.strip("\r\n") else cell[0]


def _apart_from_comments(text: str) -> list[tuple[str, str]]:
    """Each line, and the comments that start on it. One left open is only text."""
    parts = text.split("%%")
    if len(parts) % 2 == 0:
        parts[-2:] = ["%%".join(parts[-2:])]
    lines: list[tuple[list[str], list[str]]] = [([], [])]
    for index, part in enumerate(parts):
        if index % 2:
            lines[-1][1].extend(part.split())
        else:
            first, *rest = re.split(r"\r\n|[\n\r\v\f\x85\u2028\u2029]", part)
            lines[-1][0].append(first)
            lines += [([each], []) for each in rest]
    return [("".join(said), " ".join(comment)) for said, comment in lines]


def _apart_from_struck(written: str) -> tuple[str, list[str]]:
    """A name takes its bracket with it, and its line too if only numbers are left."""
    struck: list[str] = []

    def take(found: re.Match[str]) -> str:
        text, bracket = unmarked(found[1] or found[2]), found[3] or ""
        is_a_name = any(map(str.isalpha, text))
        struck.append(text + bracket * is_a_name)
        return "" if is_a_name else bracket

    standing = STRUCK.sub(take, written)
    has_no_name = not any(map(str.isalpha, BULLET.sub("", standing)))
    if has_no_name and any(map(str.isalpha, "".join(struck))):
        return "", [_line(written, "", after_gap=False).text]
    return standing, struck


def _line(written: str, comment: str, after_gap: bool) -> Line:
    indent = len(written) - len(written.lstrip())
    raw = WIKILINK.sub(r"\1", SPACES.sub(" ", written).strip(" "))
    opening = OPENING.match(raw)
    assert opening is not None
    # Alone before a digit, ">" is "more than".
    raw = raw if re.match(r">=?[0-9]", raw) else raw[opening.end() :]
    if bullet := BULLET.match(raw.lstrip()):
        raw = raw.lstrip()[bullet.end() :]
    cells = _cells(raw)
    return Line(raw, cells, bool(opening["heading"]), bool(bullet), after_gap, indent, comment)


def _cells(raw: str) -> tuple[str, ...]:
    if "\t" in raw:
        return cells_of(raw, "\t") if QUOTED_CELL.search(raw) else _each(raw.split("\t"))
    if PIPE.search(raw):
        return _each(PIPE.split(raw.removeprefix("|")))
    if QUOTED_CELL.search(raw):
        return cells_of(raw, ";" if ";" in QUOTED_CELL.sub("", raw) else ",")
    # A spreadsheet pads short rows with empty cells.
    return (unmarked(raw.strip(",; ")),)


def _each(cells: list[str]) -> tuple[str, ...]:
    return tuple(map(unmarked, cells))
