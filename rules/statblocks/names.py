"""Finding a monster's name and head count in the text before its figures."""

import re
from dataclasses import dataclass

LOOK_BACK = 1500
LINES_BACK = 12
TRIM = " \t\n:;,.-([|*∗_#>•=\\)]"
NUMBERS = (
    "one", "two", "three", "four", "five", "six",
    "seven", "eight", "nine", "ten", "eleven", "twelve",
)  # fmt: skip
HEADS = rf"\d{{0,3}}d\d{{1,3}}(?:\+\d)?|\d{{1,3}} ?- ?\d{{1,3}}|\d{{1,3}}|{'|'.join(NUMBERS)}"
BEFORE = re.compile(rf"(?:^|(?<= ))({HEADS})(?: ?[x×])? (?!hd\b|headed\b)(?=[^\W\d])", re.I)
AFTER = re.compile(rf" ?(?:\([x×]? ?({HEADS})\)|(?<![a-z])[x×] ?(\d{{1,3}}))$", re.I)
HEADING = re.compile(r" {0,3}#{1,6} ")


@dataclass(frozen=True)
class Title:
    # Where in the lead it starts and ends.
    start: int
    end: int
    fields: dict[str, str]


def find_title(lead: str) -> Title:
    position = max(len(lead) - LOOK_BACK, 0)
    lines = []
    for line in lead[position:].split("\n"):
        if any(letter.isalpha() for letter in line):
            lines.append((position, line))
        position += len(line) + 1
    if not lines:
        return Title(len(lead), len(lead), {})
    start, line = lines[-1]
    if start + len(line) < len(lead):
        start, line = _title_line(lines[-LINES_BACK:])
    # In running prose, only the last sentence can be the name.
    breaks = list(re.finditer(r"(?:[a-z)]{3}|\d)[.!?:] +(?=\w.*[^\W\d])", line[-200:]))
    skip = max(len(line) - 200, 0) + (breaks[-1].end() if breaks else 0)
    return Title(start + skip, start + len(line), _read_title(line[skip:]))


def _title_line(lines: list[tuple[int, str]]) -> tuple[int, str]:
    """A description may stand between the name and the figures."""

    def is_title(line: str) -> bool:
        words = line.strip(" #*").split()
        return len(words) <= 6 and not line.rstrip().endswith((".", ",", ";", "!"))

    titles = [each for each in lines if HEADING.match(each[1]) or is_title(each[1])]
    return (titles or lines)[-1]


def _read_title(line: str) -> dict[str, str]:
    name = " ".join(re.sub(r"[*∗\\]", " ", line).split()).lstrip(TRIM).rstrip(TRIM[:-2])
    name = re.sub(r"^(?:and|name:|monster:) ", "", name, flags=re.I)
    heads = ""
    if found := AFTER.search(name):
        heads, name = found[1] or found[2], name[: found.start()]
    elif (found := BEFORE.search(name)) and (not found.start() or name[0].isupper()):
        is_name = found.start() and (name[: found.start()].count(" ") < 2 or "(" in name)
        if not is_name:
            heads, name = found[1], name[found.end() :]
    if heads.lower() in NUMBERS:
        heads = str(NUMBERS.index(heads.lower()) + 1)
    kind = "count" if heads.isdecimal() else "appearing"
    return {"name": name.strip(TRIM[:-2])} | ({kind: heads} if heads else {})
