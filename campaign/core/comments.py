"""What Obsidian keeps from a note's readers is the GM's alone: comments and front matter.

They are cut from the source, and not by the parser, since editors and search must lose them too.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

_MARKUP = re.compile(
    r"""
      \A\ufeff?\s*+---[ \t\r]*\n
        (?=(?:[ \t\r]*\n|\#.*\n)*+(?:[^\n:]{1,60}:\s|---))
        (?P<front>(?s:.*?)) ^(?:---|\.\.\.)[ \t\r]*$
    | %% (?P<percent>(?s:.*?)) (?:%%|\Z)
    | <!-- (?P<html>(?s:.*?)) (?:-->|\Z)
    # In code, or after a backslash, the marks are only text.
    | ^[ \t>]*+(?:```[^`\n]*\n(?s:.*?)^[ \t>]*+``` | ~~~.*\n(?s:.*?)^[ \t>]*+~~~)
    | ``[^`\n]+`` | `[^`\n]+` | \\[\\%`<]
    """,
    re.MULTILINE | re.VERBOSE,
)
_LINE_END = re.compile(r"[ \t\r]*(?:\n|\Z)")
_WORD = re.compile(r"\s|\S+")


class Comment(NamedTuple):
    start: int
    end: int
    text: str
    # Lines that hold nothing else go with it, so that no gap shows where it was.
    stands_alone: bool


def comments_in(text: str) -> Iterator[Comment]:
    for found in _MARKUP.finditer(text):
        if found.lastgroup:
            start, end = found.span()
            rest = _LINE_END.match(text, end) if not start or text[start - 1] == "\n" else None
            yield Comment(start, rest.end() if rest else end, found[found.lastgroup], bool(rest))


def pieces(text: str) -> Iterator[tuple[str, Comment | None]]:
    """Each stretch of open text, with the comment that ends it."""
    done = 0
    for comment in comments_in(text):
        yield text[done : comment.start], comment
        done = comment.end
    yield text[done:], None


def without_comments(text: str) -> str:
    return "".join(shown for shown, _ in pieces(text))


def with_comments_of(stored: str, edited: str) -> str:
    """Put the comments back into a text that was edited without them."""
    words: list[str] = []
    places: list[tuple[int, Comment]] = []
    for shown, comment in pieces(stored):
        words += _WORD.findall(shown)
        places += [(len(words), comment)] if comment else []
    if not places:
        return edited
    if "".join(words).strip() == edited.strip():
        return stored
    new = _WORD.findall(edited)
    spans = Levenshtein.opcodes(words, new, score_hint=64).as_list()
    ends, parts, done = [span[2] for span in spans], [], 0
    for place, comment in places:
        _, start, _, new_start, new_end = spans[bisect_left(ends, place)]
        at = min(new_start + place - start, new_end)
        parts += [*new[done:at], stored[comment.start : comment.end]]
        done = at
    woven = "".join([*parts, *new[done:]])
    if without_comments(woven).split() == without_comments(edited).split():
        return woven
    # The edit would lay one bare, as by fencing it in as code. At the top, nothing can.
    apart = (re.sub("%(?=%|$)", "% ", comment.text) for _, comment in places)
    return "".join(f"%%{text}%%\n" for text in apart) + edited
