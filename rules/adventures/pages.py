"""A book's pages as one text, with what is printed on every page taken out of its sentences."""

import re
from collections import Counter
from collections.abc import Sequence

from rules.adventures.keys import opening_in
from rules.adventures.lines import Line

# How near the top or the foot of a page a running head can be, in lines.
MARGIN = 2
LONGEST_HEAD = 100
FEWEST_PAGES = 3
# Left and right pages may differ, and a cover has none.
SHARE_OF_PAGES = 1 / 3
NUMBER = re.compile(r"(?<![\w.,-])[0-9]{1,3}(?![\w.,])")


def without_running_heads(pages: Sequence[str]) -> tuple[str, list[str]]:
    """The text, and the heads and page numbers that were in it. Its first line always stays."""
    lines = [page.splitlines() for page in pages]
    margins = [_margins(page, number) for number, page in enumerate(lines)]
    seen = Counter(form for margin in margins for form in set().union(*margin.values()))
    often = max(FEWEST_PAGES, len(pages) * SHARE_OF_PAGES)
    text: list[str] = []
    heads: list[str] = []
    for page, margin in zip(lines, margins, strict=True):
        for place, line in enumerate(page):
            is_a_head = any(seen[form] >= often for form in margin.get(place, ()))
            (heads if is_a_head and (text or line.strip().isdecimal()) else text).append(line)
    return "\n".join(text), list(dict.fromkeys(map(str.strip, heads)))


def _margins(page: list[str], number: int) -> dict[int, set[str]]:
    places = {*range(len(page))[:MARGIN], *range(len(page))[-MARGIN:]}
    return {place: _forms(page[place].strip(), number) for place in places}


def _forms(line: str, page: int) -> set[str]:
    """Itself, and itself with any number that keeps step with the pages. A key is never a head."""
    if not 0 < len(line) <= LONGEST_HEAD or line[-1] in ".,:;":
        return set()
    if (key := opening_in(Line(line), 0)) and (key.mark or key.style):
        return set()
    numbers = NUMBER.finditer(line)
    return {line, *(f"{line[: n.start()]}<{int(n[0]) - page}>{line[n.end() :]}" for n in numbers)}
