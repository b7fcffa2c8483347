"""Finding a monster's name and head count in the text before its figures."""

import re
from dataclasses import dataclass

from rules.nouns import singular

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
BOLD = re.compile(r"(\*\*|__)(?=[^\W\d_]|\d+ )([^*_:]{1,80})(?<=\S)\1[\s_*:(\[—–-]{0,8}$")
COUNTED = re.compile(rf"\b({HEADS})(?: [a-z-]+,?){{0,2}}\s+$", re.I)
# In a dungeon's key: "11 Mire Newt 1d6 30' x 20'".
ROOM_SIZE = re.compile(r" \(?\d{1,3}(?:'| ?ft\.?)? ?[x×] ?\d{1,3}(?:'| ?ft\.?)\)?$", re.I)
DICE_AFTER = re.compile(r" (\d{0,3}d\d{1,3}(?:\+\d)?)$", re.I)
ROOM_NUMBER = re.compile(r"^\d{1,3}[a-z]?([.)])? (?=[^\W\d])")
SAME_WHEN_MANY = re.compile(
    r"(?:folk|fish|sheep|deer|elk|mice|dead|children|people|kin|ae|i)\b", re.I
)


@dataclass(frozen=True)
class Title:
    # Where in the lead it starts and ends.
    start: int
    end: int
    fields: dict[str, str]
    # Whether a bare number before the name was taken for the head count.
    counted_first: bool = False

    @property
    def doubt(self) -> str:
        name, count = self.fields.get("name", ""), self.fields.get("count", "1")
        if (
            count == "1"
            or not self.counted_first
            or _is_plural(name)
            or SAME_WHEN_MANY.search(name)
        ):
            return ""
        return f"{count} is read as how many there are. Is it a room's number, or part of the name?"


def find_title(lead: str, marked: str = "") -> Title:
    """`marked` is the same text with its Markdown."""
    if title := _bold_in_prose(marked):
        return title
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
    elif len(lines) > 1 and _wraps(*lines[-2], start, line):
        start, line = lines[-2][0], f"{lines[-2][1]} {line}"
    # In running prose, only the last sentence can be the name.
    breaks = list(re.finditer(r"(?:[a-z)]{3}|\d)[.!?:] +(?=\w.*[^\W\d])", line[-200:]))
    skip = max(len(line) - 200, 0) + (breaks[-1].end() if breaks else 0)
    return _title(start + skip, start + len(line), line[skip:])


def _bold_in_prose(marked: str) -> Title | None:
    """ "The loft is home to three half-starved **chimney lynxes** (AC 6…"."""
    offset = max(len(marked) - 200, 0)
    if not (bold := BOLD.search(marked, offset)):
        return None
    before = marked[offset : bold.start()].rpartition("\n")[2]
    if "\n" not in bold[2] and not re.search(r"\b(?:[a-z]+|An?|The) +$", before):
        return None
    heads = COUNTED.search(before)
    line = f"{heads[1]} {bold[2]}" if heads and not BEFORE.match(bold[2]) else bold[2]
    return _title(bold.start() - len(before), len(marked), line)


def _wraps(above_at: int, above: str, start: int, line: str) -> bool:
    adjoins = above_at + len(above) + 1 == start
    mid_sentence = above.rstrip()[-1].islower() and line[:1].islower()
    return adjoins and mid_sentence and len(above.split()) > 6 and bool(re.search(r"\ban? ", above))


def _title_line(lines: list[tuple[int, str]]) -> tuple[int, str]:
    """A description may stand between the name and the figures."""

    def is_title(line: str) -> bool:
        words = line.strip(" #*").split()
        return len(words) <= 6 and not line.rstrip().endswith((".", ",", ";", "!"))

    titles = [each for each in lines if HEADING.match(each[1]) or is_title(each[1])]
    return (titles or lines)[-1]


def _title(start: int, end: int, line: str) -> Title:
    name = " ".join(re.sub(r"[*∗\\]", " ", line).split()).lstrip(TRIM).rstrip(TRIM[:-2])
    name = re.sub(r"^(?:and|name:|monster:) ", "", name, flags=re.I)
    name, sized = ROOM_SIZE.subn("", name)
    heads, first = "", False
    if found := AFTER.search(name) or DICE_AFTER.search(name):
        heads, name = next(filter(None, found.groups())), name[: found.start()]
    if (room := ROOM_NUMBER.match(name)) and (heads or room[1] or (sized and not _is_plural(name))):
        name = name[room.end() :]
    if not heads and (found := BEFORE.search(name)) and _is_a_count(found, name):
        heads, name, first = found[1], name[found.end() :], found[0].strip() == found[1]
    elif prose := re.match(r"(?:\S+ ){3,}an? (?=\S)", name):
        name = name[prose.end() :]
    if heads.lower() in NUMBERS:
        heads = str(NUMBERS.index(heads.lower()) + 1)
    kind = "count" if heads.isdecimal() else "appearing"
    fields = {"name": name.strip(TRIM[:-2])} | ({kind: heads} if heads else {})
    return Title(start, end, fields, first)


def _is_a_count(number: re.Match[str], name: str) -> bool:
    before, after = name[: number.start()], name[number.end() :]
    # "Three horned toads" are three, and a "three horned toad" is one.
    if re.match(r"\w+ed ", after) and number[1].isalpha() and not _is_plural(after):
        return False
    return not before or (name[0].isupper() and before.count(" ") > 1 and "(" not in name)


def _is_plural(name: str) -> bool:
    return any(singular(word) != word for word in re.findall(r"\w+", name))
