"""A rule's lines, and which of them say when or are a table's rows."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from rules.house.brackets import MARK, as_words
from rules.house.parsing import parse
from rules.house.rule import Unreadable
from rules.readers.lines import BULLET, read_lines
from rules.readers.numbers import take_span
from rules.readers.preview import Preview
from rules.readers.tables.rows import AFTER_ROLL
from rules.refusal import Refusal

OPENERS = ("when", "whenever", "each", "every", "button", "always")
# Other lines that start so are a trigger if they can be read as one, and otherwise are shown.
MAY_OPEN = re.compile(
    r"(?:after|at|on|upon|if|before|once|twice|only|for|in|instead|as well|unless|overnight"
    rf"|any time|gm|[0-9a-z]+ times|{'|'.join(OPENERS)})\b",
    re.IGNORECASE,
)
parsed = lru_cache(maxsize=4096)(parse)


@contextmanager
def on_line(number: int) -> Iterator[None]:
    try:
        yield
    except Unreadable:
        raise
    except Refusal as refusal:
        raise Unreadable(number, str(refusal)) from None


@lru_cache(maxsize=4096)
def tried(words: str, start: str) -> Any:
    try:
        return parsed(words, start)
    except Refusal:
        return None


def is_a_trigger(words: str) -> bool:
    first = re.split(r"\W", words, maxsplit=1)[0].casefold()
    return first in OPENERS or bool(MAY_OPEN.match(words) and tried(words, "header"))


@dataclass(frozen=True)
class Line:
    number: int
    # With a mark in place of each bracket.
    raw: str

    @cached_property
    def text(self) -> str:
        said = read_lines(self.raw, Preview())
        return said[0].text if said else ""

    @cached_property
    def words(self) -> str:
        """As the parser takes them, up to the first bracket. A bare bracket is its own mark."""
        bare = self.raw.strip(" \t>|,;") if self.text else ""
        bare = bare[bullet.end() :] if (bullet := BULLET.match(bare)) else bare
        return as_words(MARK.split(bare)[0]).strip(" |") or ("[]" if self.brackets else "")

    @property
    def brackets(self) -> bool:
        return bool(MARK.search(self.raw))

    @cached_property
    def is_row(self) -> bool:
        bare = self.text.lstrip("([")
        taken = None if self.raw.lstrip().startswith("#") else take_span(bare)
        if not taken or re.match(r" ?in [0-9]", bare[taken[1] :]):
            return False
        return taken[1] >= len(bare.rstrip(".:)")) or bool(AFTER_ROLL.match(bare, taken[1]))
