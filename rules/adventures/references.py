"""Where one room's text speaks of another: "#12", "see 4", "**3**" or "Level 2, room 4"."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

T = TypeVar("T")

_KEY = r"(?:[0-9]{2}\.[0-9]{2}|(?:[A-Z]{1,2}-?)?[0-9]{1,4}[a-z]?)(?![\w%′'’\"+]|[,.:/-][0-9])"
# As in "area 2-1" or "room 1.3".
_IN_TWO_PARTS = r"[0-9]{1,2}[-.][0-9]{1,2}[a-zA-Z]?(?![\w%]|[,.:/-][0-9])"
_WORD = r"(?i:room|area|hex|location|cave|chamber)"
_LEVEL = r"(?i:level|floor) (?P<{}>[0-9]{{1,2}})"
# A number that counts something is followed by what it counts.
_ALONE = r"(?=\**(?: ?[^\w\s*]| ?$| (?:and|or|if|is|at|in|on|by|via|for|to|from|through|which)\b))"
_LEADS = (
    r"(?i:see|(?:leads?|leading|opens?|go(?:es)?|runs?|doors?|stairs?|passage|tunnel|exits?|north"
    r"|south|east|west)(?: (?:up|down|back|on|out))? (?:to|into|onto))"
)
REFERENCE = re.compile(
    rf"\b{_LEVEL.format('before')}[,:]? (?:{_WORD} )?#?(?P<far>{_KEY}){_ALONE}"
    rf"|(?:\b{_WORD}(?:s|es)? #?|(?<![\w&#])#|\[\[)(?P<named>{_IN_TWO_PARTS}|{_KEY})"
    rf"(?: (?:on|of) {_LEVEL.format('after')})?"
    rf"|(?:\b{_LEADS} |→ ?|-> ?)\**(?P<led>{_KEY}){_ALONE}"
    rf"|\*\*(?P<bold>{_KEY})(?=\*\*){_ALONE}",
    re.MULTILINE,
)
AND_ANOTHER = re.compile(rf"(?:,| and| or| &|, and|, or) #?(?P<key>{_KEY}){_ALONE}", re.MULTILINE)
BOUNDARY = re.compile(r"[.!?;]\s|\n\s*\n|\n\s*[-*+] ")
SECRET = re.compile(r"\b(?:secret|hidden|concealed)\b", re.IGNORECASE)
WAY = re.compile(
    r"\b(?:(?:trap)?door|passage|stair|tunnel|corridor|lead|exit|arch|ladder|shaft|path|bridge)",
    re.IGNORECASE,
)
SIDE = re.compile(r"\b(north|south|east|west|up|down)(?:ern|ward|wards|stairs)?\b", re.IGNORECASE)
# How far back a reference's own clause is looked for.
REACH = 160


@dataclass(frozen=True)
class Reference:
    start: int
    end: int
    number: str
    # The level's number, if it names one.
    level: int | None = None
    # What its clause says of the way there.
    is_a_way: bool = False
    is_secret: bool = False
    side: str = ""


def references(text: str) -> Iterator[Reference]:
    """Whether there is such a room is for `Directory.find` to say."""
    after = 0
    for found in REFERENCE.finditer(text):
        if found.start() < after:
            continue
        clause = BOUNDARY.split(text[max(after, found.start() - REACH) : found.end()])[-1]
        is_a_way, sides = bool(WAY.search(clause)), SIDE.findall(clause)
        is_secret, side = is_a_way and bool(SECRET.search(clause)), "".join(sides[-1:]).lower()
        level = int(named) if (named := found["before"] or found["after"]) else None
        bare = next((name for name in ("led", "bold") if found[name]), None)
        number = found[bare] if bare else found["far"] or found["named"]
        start, end = found.span(bare or 0)
        yield (first := Reference(start, end, number, level, is_a_way, is_secret, side))
        after = found.end()
        while more := AND_ANOTHER.match(text, after):
            yield replace(first, start=more.start("key"), end=more.end("key"), number=more["key"])
            after = more.end()


def only_mentioned(text: str) -> set[str]:
    """The numbers of rooms that it speaks of with no word of how to get there."""
    found = list(references(text))
    return {each.number for each in found} - {e.number for e in found if e.is_a_way or e.side}


class Directory(Generic[T]):
    """An adventure's rooms: for each level in order, its name and its rooms by number."""

    def __init__(self, levels: Sequence[tuple[str, Mapping[str, T]]]) -> None:
        self.rooms = [
            {name: room for number, room in rooms.items() for name in _names(number)}
            | {_plain(number): room for number, room in rooms.items()}
            for _, rooms in levels
        ]
        named = [re.search(r"[0-9]{1,2}", name) for name, _ in levels]
        self.levels = {place + 1: place for place in range(len(levels)) if not any(named)}
        self.levels |= {int(each[0]): place for place, each in enumerate(named) if each}

    def find(self, reference: Reference, level: int) -> T | None:
        """On the level in this place, or else on the only other that has the number."""
        number = _plain(reference.number)
        if reference.level is not None:
            place = self.levels.get(reference.level)
            return None if place is None else self.rooms[place].get(number)
        if number in self.rooms[level]:
            return self.rooms[level][number]
        elsewhere = [rooms[number] for rooms in self.rooms if number in rooms]
        return elsewhere[0] if len(elsewhere) == 1 else None


def _plain(number: str) -> str:
    """Hex 03.04 is 0304, though room 1.2 is not 12."""
    return re.sub(r"(?<=[a-z])-|(?<!^[0-9])\.|\.(?![0-9])", "", number.lower())


def _names(number: str) -> list[str]:
    """Room 16-17 answers to either."""
    span = re.fullmatch(r"([0-9]{1,3}) ?([-&/]) ?([0-9]{1,3})", number)
    if span and span[2] == "-":
        return [str(each) for each in range(int(span[1]), int(span[3]) + 1)]
    return [span[1], span[3]] if span else []
