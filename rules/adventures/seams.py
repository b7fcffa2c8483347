"""Joining two rooms' texts that the reader parted, and parting one that it left whole."""

import re
from collections.abc import Iterator

from rules.adventures.keys import KEY, LONGEST_TITLE, opening_in
from rules.adventures.lines import lines_in, unmarked
from rules.adventures.module import Kind, Part

# Where a line starts, or a key stands after a sentence because the lines were run together.
SEAM = re.compile(rf"(?<=\n)(?=[^\n])|(?<=[.!?)] )(?=\**(?:Room |Area )?(?:{KEY})[.:)]\** )")
TITLE_ALONE = re.compile(rf"#{{1,6}} (.{{1,{LONGEST_TITLE}}})|\*\*([^*]{{1,{LONGEST_TITLE}}})\*\*")
SHOWN = 90


def seams(text: str) -> Iterator[tuple[int, str]]:
    """Each place where another room might begin, and its first words."""
    for found in SEAM.finditer(text):
        line = text[found.start() : found.start() + SHOWN].partition("\n")[0]
        if words := unmarked(line).lstrip("#>|- "):
            yield found.start(), words


def begun(text: str) -> Part:
    """A room that begins with this text takes its number and title from the first line."""
    first, _, rest = text.strip().partition("\n")
    if opening := next((opening_in(line, 0) for line in lines_in(first)), None):
        return Part(Kind.ROOM, opening.title, f"{opening.rest}\n{rest}".strip(), opening.key.text)
    if alone := TITLE_ALONE.fullmatch(first.strip()):
        return Part(Kind.NOTES, unmarked(alone[1] or alone[2]), rest.strip())
    return Part(Kind.NOTES, "", text.strip())


def joined(text: str, number: str, title: str, more: str) -> str:
    """The second's heading stays as a line, where `begun` can find it again."""
    heading = f"{number}. {title}".strip() if number else title
    return "\n\n".join(filter(None, (text, heading and f"**{heading}**", more)))
