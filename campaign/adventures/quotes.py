"""A room's block quotes, which are for reading aloud."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from html.parser import HTMLParser

from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe

# A comment may hold a quote, which is then for the GM alone.
EDGE = re.compile(r"<(/?)(blockquote|div)\b[^>]*>")
FOR_THE_GM = {"secret", "unseen"}
ENDS_A_LINE = {"p", "li", "tr", "pre", "h2", "h3", "h4", "h5", "h6"}
VOID = {"br", "hr", "img", "input"}


@dataclass(frozen=True)
class Block:
    html: SafeString
    # For a quote, what the players would get: just what the GM sees in it, less any comment.
    aloud: str = ""

    @property
    def value(self) -> SafeString:
        return _as_a_panel(escape(self.aloud))


def blocks_of(html: SafeString) -> Iterator[Block]:
    depth = start = 0
    for edge in EDGE.finditer(html):
        depth += -1 if edge[1] else 1
        if edge[2] != "blockquote" or depth != (0 if edge[1] else 1):
            continue
        end = edge.end() if edge[1] else edge.start()
        if (piece := html[start:end]).strip():
            yield Block(_as_a_panel(piece), _Words.of(piece) if edge[1] else "")
        start = end
    if html[start:].strip():
        yield Block(_as_a_panel(html[start:]))


def tidied(words: str) -> str:
    return "\n".join(filter(None, (" ".join(line.split()) for line in words.splitlines())))


def _as_a_panel(html: str) -> SafeString:
    """A panel's white space is closed up, which would spoil a map drawn in letters."""
    return mark_safe(html.replace("\n", "&#10;").replace("  ", " &#32;"))


class _Words(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.words: list[str] = []
        # For each element that is open, whether it is for the GM alone.
        self.open: list[bool] = []

    @classmethod
    def of(cls, html: str) -> str:
        (parser := cls()).feed(html)
        return tidied("".join(parser.words))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        classes = (dict(attrs).get("class") or "").split()
        if tag not in VOID:
            self.open.append(tag == "small" or not FOR_THE_GM.isdisjoint(classes))

    def handle_endtag(self, tag: str) -> None:
        if tag not in VOID:
            self.open.pop()
            self.handle_data("\n" * (tag in ENDS_A_LINE))

    def handle_data(self, data: str) -> None:
        if not any(self.open):
            self.words.append(data)
