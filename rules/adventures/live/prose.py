"""A text's words without their Markdown, and the way back to where each was written."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable

from rules.statblocks.marks import SAME_LENGTH

# Stands for whatever cannot hold a button: code, a link, or brackets that are read apart.
GAP = "\ufffc"
MARKUP = re.compile(
    r"""
      (?P<gap>^[ >]{0,8}(?P<fence>```|~~~)(?s:.*?)(?:(?P=fence)|\Z) | `[^`\n]{1,500}`
        | !?\[[^\[\]\n]{0,240}\]\([^()\n]{0,500}\) | https?://\S+)
    | !?\[\[(?P<wiki>[^\[\]\n]{1,240})\]\]
    | \[(?P<bracket>[^\[\]\n]{3,500})\]
    | \\(?P<escaped>[^\w\s])
    | (?P<lead>^[ \t]{0,12}(?:(?:>[ ]?){1,6}|\#{1,6}[ ]|[-*+][ ]{1,4}|[0-9]{1,3}[.)][ ]))
    | (?<![\w*])(?P<open>\*{1,3}|_{1,3})(?=[^\s*_,;)]) | (?<=[^\s*_])(?P<close>\*{1,3}|_{1,3})(?!\w)
    | (?P<wrap>(?<=[a-z,])[ ]?\n(?=[a-z]))
    | (?P<spaces>[ ]{2,})
    """,
    re.MULTILINE | re.VERBOSE,
)
SENTENCE_END = re.compile(
    rf"(?<!\bvs)(?<!\bft)(?<!\bv)(?<!\.[a-z])(?<!\bNo)[.!?][\"”')]?(?=\s|$)|[\n|{GAP}]",
    re.IGNORECASE,
)
# No phrase depends on words that are farther from it than this.
REACH = 200


class Prose:
    """`is_done` says of the words in single brackets whether they are a house rule's."""

    def __init__(self, source: str, is_done: Callable[[str], bool] = lambda words: False) -> None:
        self.bold: list[tuple[int, int]] = []
        # Each with its place in the source, and its words.
        self.wiki_links: list[tuple[int, int, str]] = []
        self.brackets: list[tuple[int, int, str]] = []
        self._letters: list[str] = []
        self._places: list[int] = []
        self._open: tuple[str, int] | None = None
        source, done = source.translate(SAME_LENGTH), 0
        while found := MARKUP.search(source, done):
            self._keep(source[done : found.start()], done)
            done = self._read(found, is_done)
        self._keep(source[done:], done)
        self.text = "".join(self._letters)
        self._ends = [each.end() for each in SENTENCE_END.finditer(self.text)]

    def _keep(self, text: str, at: int) -> None:
        if "\n" in text and self._open and len(self._places) - self._open[1] > REACH:
            self._open = None
        self._letters.append(text)
        self._places += range(at, at + len(text))

    def _read(self, found: re.Match[str], is_done: Callable[[str], bool]) -> int:
        kind, start = found.lastgroup, found.start()
        if kind == "bracket" and not is_done(found[0]):
            self._keep("[", start)
            return start + 1
        if kind in ("wiki", "bracket"):
            into = self.wiki_links if kind == "wiki" else self.brackets
            into.append((*found.span(), found[kind]))
        if kind in ("gap", "wiki", "bracket"):
            self._keep(GAP, start)
        elif kind == "escaped":
            self._keep(found[kind], start + 1)
        elif kind in ("wrap", "spaces"):
            self._keep(" ", start)
        elif kind in ("open", "close"):
            self._emphasis(found)
        return found.end()

    def _emphasis(self, found: re.Match[str]) -> None:
        here, marks = len(self._places), found[0]
        if self._open and (self._open[0] == marks or found["close"]):
            if len(marks) > 1:
                self.bold.append((self._open[1], here))
            self._open = None
        elif found["open"]:
            self._open = marks, here
        elif found.string[found.start() - 1].isdecimal():
            # As in "HD 3**".
            self._keep(marks, found.start())

    def in_source(self, start: int, end: int) -> tuple[int, int]:
        return self._places[start], self._places[end - 1] + 1

    def from_source(self, start: int, end: int) -> tuple[int, int]:
        return bisect_left(self._places, start), bisect_left(self._places, end)

    def sentence(self, start: int, end: int) -> tuple[int, int]:
        """The one around this phrase, as far as `REACH` goes, and without its full stop."""
        before, after = bisect_right(self._ends, start), bisect_right(self._ends, end)
        first = self._ends[before - 1] if before else 0
        last = self._ends[after] - 1 if after < len(self._ends) else len(self.text)
        return max(first, start - REACH), min(last, end + REACH)

    def bold_in(self, start: int, end: int) -> list[tuple[int, int]]:
        return self.bold[bisect_left(self.bold, (start, 0)) : bisect_left(self.bold, (end, 0))]
