"""Gear and spells as lines, for a caller that has nobody to ask about a doubtful one."""

import re
from collections.abc import Iterable
from contextlib import suppress

from rules.catalog import Catalog
from rules.coins import read_coins
from rules.readers.aliases import ALIASES
from rules.readers.lines import MOST_LINES
from rules.readers.phrases import LONGEST_NAME
from rules.readers.preview import Preview
from rules.readers.spells import SpellIndex
from rules.readers.things import BONUS, MOST_OF_ONE, GearLine, Things
from rules.refusal import Refusal
from rules.spells import Spell
from rules.typed import typed_lines

__all__ = ["ALIASES", "BONUS", "LONGEST_NAME", "MOST_LINES", "MOST_OF_ONE", "GearLine"]

BULLET = re.compile(r"(?:[-–—*•·]|[0-9]+[.)]|\[[ xX]?\])\s+")
COUNT_FIRST = re.compile(
    r"(?P<count>[0-9]+)(?:\s*[x×]\s+|\s+(?!ft\b|feet\b|foot\b))(?P<name>\D.*)", re.I
)
COUNT_LAST = re.compile(
    r"(?P<name>.*?\S)(?:\s+[x×]\s*|\s*\(\s*[x×]?|\s*[,:;\t]\s*)(?P<count>[0-9]+)\)?", re.I
)


def unbulleted(line: str) -> str:
    return line[bullet.end() :] if (bullet := BULLET.match(line)) else line


def lines_of(text: str) -> list[str]:
    lines = [unbulleted(line).rstrip(",; \t") for line in typed_lines(text)]
    lines = [line for line in lines if line]
    if len(lines) > MOST_LINES:
        raise Refusal(f"Paste at most {MOST_LINES} lines at a time.")
    if long := next((line for line in lines if len(line) > LONGEST_NAME), None):
        raise Refusal(f"“{long[:30]}…” is over {LONGEST_NAME} characters. Put one thing on a line.")
    return lines


def coins_on(line: str) -> dict[str, int] | None:
    with suppress(Refusal):
        return None if line.isdecimal() else read_coins(line)
    return None


def read_gear(lines: Iterable[str], catalog: Catalog) -> list[GearLine]:
    """Known names fill in, and the rest stay as written. What there is none of is left out."""
    preview, found = Preview(), []
    things = Things(catalog, preview)
    for line in lines:
        with preview.about(line):
            found.append(things.read(line))
    preview.refuse_faults()
    return [line for line in found if line.quantity]


def read_spells(lines: Iterable[str], catalog: Catalog, lists: Iterable[str]) -> list[Spell | str]:
    """A name on several lists is taken from the reader's own."""
    index = SpellIndex(catalog, lists)
    return [index.find(line) or line for line in lines]
