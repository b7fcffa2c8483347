"""Which cell of a class's table holds what: by its heading, or else by its place."""

import re
from collections.abc import Sequence
from itertools import pairwise, zip_longest

from rules.readers.columns import Columns, Header
from rules.readers.lines import Line
from rules.readers.preview import Preview
from rules.refusal import Refusal
from rules.spells import HIGHEST_LEVEL
from rules.typed import plain

Cells = dict[str, str]

SAVES = ("death", "wands", "stone", "breath", "spells")
SLOTS = tuple(f"slots {level}" for level in range(1, HIGHEST_LEVEL + 1))
REQUIRED = 10
PLACES = ("level", "xp", "hd", "hp", "thac0", *SAVES, *SLOTS)
_SAVE = "(?:saves? (?:vs )?|vs )?"
HEADINGS = Columns(
    {
        "level": r"(?:(?:class|experience|character) )?(?:level|lvl|lv|lev)",
        "xp": r"(?:total |min )?(?:xp|exp|experience)(?: points?| required| needed)?",
        "hd": r"hd|hit di(?:c?e)(?: [0-9]?d[0-9]+)?",
        "hp": r"(?:extra |fixed |bonus )?hp(?: bonus)?",
        "thac0": r"thac[0o](?: ab| bonus)?|to hit ac 0",
        "bonus": r"b?ab|(?:base )?(?:attack|atk|to hit|hit)(?: bonus)?",
        "death": rf"{_SAVE}(?:d|dr|dp|poison.*|death.*)",
        "wands": rf"{_SAVE}(?:w|mw|(?:magic )?wands?)",
        "stone": rf"{_SAVE}(?:p|ps|paraly.*|petrif.*|(?:turn to )?stone)",
        "breath": rf"{_SAVE}(?:b|db|(?:dragon )?breath.*)",
        "spells": rf"{_SAVE}(?:s|rss|spells?(?: (?:or|rods?|like) .*)?|rods? .*)",
        "saves": r"(?:five )?saves?|saving throws?|st|d w p b s",
        "slots": r"(?:spell )?slots|spells(?: per day| by level)?",
        **{name: rf"(?:spells? |slots? |level |l)?{name[-1]}(?:st|nd|rd|th)?" for name in SLOTS},
        "def": "def",
        "move": "move|movement|mv",
        "unarmed": "unarmed(?: damage)?",
    },
    ["level"],
)
PHRASES = re.compile(
    r"five saves|spell slots|hit dice|extra hp|attack bonus|saving throws?|experience points|\S+"
)
TRAINING = re.compile(r"\b(def|move|unarmed) ?:? ?([0-9d][0-9d+-]{0,11})")
GROUPING = re.compile(r"(?<=[0-9])[,'](?=[0-9]{3}(?![0-9]))")
SPACED_GROUPING = re.compile(r"(?<=[0-9])[ .](?=[0-9]{3}(?![0-9]))")
NO_FRACTION = re.compile(r"(?<=[0-9])[.,]00?$|(?<=[0-9])\.00?(?![0-9])")
SEPARATORS = re.compile(r'[ ,;|/"]+')
FOOTNOTE = re.compile(r"[*†‡]+")
# What belongs to the number before it: "19 [0]", "9d6 + 2", "+2 hp only".
ATTACHED = re.compile(r" ?[\[(][+-]?[0-9]+[\])]| hp\b(?: only)?")
# Any other line is a heading. A row with a mistyped level is still a row, to be refused.
ROW = re.compile(rf'[0-9]|[^ ,;|"]+(?:{SEPARATORS.pattern}[0-9]+){{{REQUIRED - 1}}}')


def rows_of(lines: Sequence[Line], preview: Preview) -> list[tuple[str, Cells]]:
    rows: list[tuple[str, Cells]] = []
    header, above = None, None
    for line in lines:
        found = _header(line, above)
        above = None if rows else line
        if found:
            header = found
            preview.pass_over(line.text, found.aside)
        elif cells := _by_heading(line, header) if header else _by_place(line):
            rows.append((line.text, cells))
        else:
            preview.pass_over(line.text, "Not a level")
    return rows


def _header(line: Line, above: Line | None) -> Header | None:
    """A book's header may take two lines, with "Saving Throws" over "D W P B S"."""
    found = HEADINGS.header(line) or HEADINGS.titled(PHRASES.findall(plain(line.text)), " ")
    if not found and above and len(line.cells) > 1 and not line.cells[0]:
        found = _two_lines(above, line)
    return found if found and sum(map(bool, found.fields)) > 2 else None


def _two_lines(above: Line, line: Line) -> Header | None:
    titles = [below or over for over, below in zip_longest(above.cells, line.cells, fillvalue="")]
    return HEADINGS.titled(titles)


def _by_heading(line: Line, header: Header) -> Cells:
    if header.delimiter == " " or (not header.delimiter and len(line.cells) == 1):
        return _spaced(line, header)
    row = {name: _cleaned(cell) for name, cell in header.row(line).items()}
    if sum(bool(re.search("[0-9]", cell)) for cell in row.values()) < 2:
        return _by_place(line) if not row else {}
    return _spread(row)


def _spaced(line: Line, header: Header) -> Cells:
    """With only spaces between columns, words in a row are taken for one cell."""
    if not ROW.match(plain(line.text)):
        return {}
    written, training = _split(line)
    cells = _with_one_blank([cell if re.search("[0-9]|^-$", cell) else "" for cell in written])
    fields = _with_one_blank(header.fields)
    if "saves" in fields and len(cells) >= len(fields) + 3:
        fields[fields.index("saves") : fields.index("saves") + 1] = SAVES
    if fields[-1] == "slots" or (fields[-1] == "spells" and "death" not in header.fields):
        fields[-1:] = SLOTS[: max(len(cells) - len(fields) + 1, 0)]
    # A last column of notes may be empty.
    cells += [""] * (len(cells) == len(fields) - 1 and not fields[-1])
    if len(cells) == len(fields):
        return _spread({n: cell for n, cell in zip(fields, cells, strict=True) if n} | training)
    named = [name for name in header.fields if name in PLACES]
    if all(header.fields) and named == sorted(named, key=PLACES.index):
        return _by_place(line)
    raise Refusal(f"“{line.text[:40]}” does not line up with the headings. Put | between columns.")


def _with_one_blank(cells: Sequence[str]) -> list[str]:
    return [cell for before, cell in pairwise(["start", *cells]) if cell or before]


def _cleaned(cell: str) -> str:
    cell = FOOTNOTE.sub("", plain(cell))
    return NO_FRACTION.sub("", SPACED_GROUPING.sub("", GROUPING.sub("", cell))).strip()


def _spread(row: Cells) -> Cells:
    """One cell may hold all the saves, or all the spell slots."""
    # "Spells" is a save only beside the other four.
    slots = row.pop("slots", "") or ("" if "death" in row else row.pop("spells", ""))
    saves = re.findall("[0-9]+", row.pop("saves", ""))
    if len(saves) in (1, len(SAVES)):
        row = dict(zip(SAVES, saves * len(SAVES), strict=False)) | row
    row |= dict(zip(SLOTS, re.findall("[0-9]+|-", slots), strict=False))
    optional = (*SLOTS, "hp", "def", "move", "unarmed")
    return {name: cell for name, cell in row.items() if cell.strip("-") or name not in optional}


def _split(line: Line) -> tuple[list[str], Cells]:
    text = FOOTNOTE.sub("", plain(line.text))
    # 2 000 is one number only where something other than spaces parts the columns.
    text = SPACED_GROUPING.sub("", text) if re.search("[;|]", text) else text
    bare = ATTACHED.sub("", NO_FRACTION.sub("", TRAINING.sub("", text))).replace(" + ", "+").strip()
    # Where commas are all that separate the columns, none of them groups thousands.
    cells = SEPARATORS.split(GROUPING.sub("", bare) if re.search('[ ;|"]', bare) else bare)
    return [cell for cell in cells if cell], dict(TRAINING.findall(text))


def _by_place(line: Line) -> Cells:
    if not ROW.match(plain(line.text)):
        return {}
    cells, training = _split(line)
    cells = [cell for cell in cells if cell != "-"]
    # Dice such as 9d6+2 hold the extra HP themselves.
    has_dice = len(cells) > 2 and re.fullmatch(r"[0-9]*d[0-9]+.*|\+[0-9]+", cells[2])
    fields = [name for name in PLACES if name != "hp" or not has_dice]
    if len(cells) > len(fields):
        raise Refusal(f"“{line.text[:40]}” has more numbers than a level has. Add its headings.")
    return dict(zip(fields, cells, strict=False)) | training
