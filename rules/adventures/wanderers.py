"""Finding a module's own table of wandering monsters."""

import re
from collections.abc import Iterator
from itertools import takewhile

from rules.adventures.lines import unmarked

HEADING = re.compile(r"\b(?:wander(?:ing|ers)|encounters|encounter table)\b", re.IGNORECASE)
ROW = re.compile(r"\|? *(?:[-*] )?\**[0-9]{1,3}(?: ?[-–] ?[0-9]{1,3})?\**\\?[.:)| ]")
LONGEST_HEADING = 70
FEWEST_ROWS = 3
# A sentence or two, or a table's head, may stand between the heading and the rows.
MOST_LINES_BEFORE = 5


def wandering_tables(title: str, text: str) -> Iterator[tuple[str, str]]:
    """Each one's heading, and its rows."""
    lines = [title, *filter(None, map(str.strip, text.splitlines()))]
    after = 0
    for at, line in enumerate(lines):
        if at < after or len(line) > LONGEST_HEADING or not HEADING.search(line) or ROW.match(line):
            continue
        near = range(at + 1, min(at + MOST_LINES_BEFORE + 2, len(lines)))
        first = next((n for n in near if ROW.match(lines[n])), len(lines))
        rows = list(takewhile(ROW.match, lines[first:]))
        if len(rows) >= FEWEST_ROWS:
            after = first + len(rows)
            name = unmarked(line.strip("#| ").replace("|", " "))
            yield " ".join(name.split()).rstrip(":."), "\n".join(rows)
