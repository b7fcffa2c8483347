"""Parting a line where its brackets allow, and finding names however they are spelled."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from typing import Generic, TypeVar

from rules.typed import plain

T = TypeVar("T")

LONGEST_NAME = 80
BRACKETED = re.compile(r" ?[(\[]([^()\[\]]*)[)\]]")
# A comma between digits groups thousands, but not after a bonus or a count: "Sword +1,100' rope".
COMMA = r",(?![0-9]{3}(?![0-9]))|(?<![0-9]),|(?<=[+x×][0-9]),(?=[1-9][0-9]{2}['’ ])"
FILLERS = ("ft", "feet", "foot", "the", "a", "an")
ALIKE = 0.86


def masked(text: str) -> str:
    """The same length, with whatever is in brackets blanked out."""
    depth, shown = 0, []
    closes = text.count(")") + text.count("]")
    for char in text:
        if char in "([" and closes > depth:
            depth += 1
        shown.append("\0" if depth else char)
        if char in ")]":
            depth, closes = max(depth - 1, 0), closes - 1
    return "".join(shown)


def parted(text: str, separator: re.Pattern[str], mask: str = "") -> list[tuple[str, str]]:
    """Each part outside brackets, after the separator that led to it."""
    parts, start, lead = [], 0, ""
    for found in separator.finditer(mask or masked(text)):
        if part := text[start : found.start()].strip():
            parts.append((lead, part))
            lead = ""
        start, lead = found.end(), lead + found[0]
    return [*parts, (lead, text[start:].strip())] if text[start:].strip() else parts


def tidy(name: str) -> str:
    """Without what taking a number out of it leaves behind."""
    name = re.sub(r"[(\[][ ,;]*[)\]]", "", " ".join(name.split()))
    name = re.sub(r"(?<=[(\[])[ ,;]+|[ ,;]{1,3}(?=[)\]])| (?=[,;])", "", name)
    return " ".join(name.split()).strip(" ,;:|=@.–—-")


def shortened(name: str) -> str:
    return name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME - 1].rstrip() + "…"


def _signature(name: str) -> tuple[str, str]:
    """One is equal for "chainmail" and "chain mail", one for "Sacks, large" and "large sack"."""
    name = plain(name).replace("'", "").replace("armour", "armor").replace("&", " and ")
    words = re.findall(r"[0-9]+|[^\W\d_]+", name)
    stems = [re.sub(r"(?<=ch)es$|(?<=x)es$|(?<!s)s$", "", w) for w in words if w not in FILLERS]
    return "".join(stems), " ".join(sorted(stems))


class Index(Generic[T]):
    """Of two entries with one name, the later is found."""

    def __init__(self, entries: Iterable[tuple[str, T]]) -> None:
        signed = [(_signature(name), entry) for name, entry in entries]
        self.joined = {joined: entry for (joined, _), entry in signed if joined}
        self.sorted = {words: entry for (_, words), entry in signed if words}

    def find(self, name: str) -> T | None:
        joined, words = _signature(name)
        return self.joined.get(joined) or self.sorted.get(words)

    def nearest(self, name: str) -> T | None:
        """What may be meant, by a slip of the pen."""
        joined = _signature(name)[0]
        likely = [each for each in self.joined if each[0] == joined[:1]]
        close = get_close_matches(joined, likely, 1, ALIKE if len(joined) > 7 else 0.83)
        return self.joined[close[0]] if close and len(joined) > 4 else None
