"""Pages as migration 0002 reads them, and so the archive's step to format 2.

This is a copy of the journal's reading on purpose: that may change, and this may not.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Container, Iterable, Mapping
from typing import Any
from urllib.parse import unquote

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
_LINK = re.compile(r"\[\[([^\[\]|\n]{1,240}?)(?:\\?\|[^\[\]\n]{1,240})?\]\]")
_FILE_LINK = re.compile(r"\]\(<?([^:#()<>\n]{1,240}\.md(?:#[^()<>\n]{0,240})?)>?\)")
_PLAIN = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "đ": "d", "ð": "d", "þ": "th", "ł": "l", "ı": "i"}
    | dict.fromkeys("‘’ʼ", "'")
    | dict.fromkeys("“”", '"')
    | dict.fromkeys("‐–—−", "-")
    | {"\0": " "}
)


def last_cut(versions: Iterable[Mapping[str, Any]], players: Container[str]) -> int:
    """The last version in which a GM took words out."""
    number, before = 0, Counter[str]()
    for version in versions:
        words = Counter(re.findall(r"\w+", f"{version['title']} {_shown(version['body'])}"))
        if version["author"] not in players and before - words:
            number = version["number"]
        before = words
    return number


def names_linked(body: str, secret: str) -> dict[str, bool]:
    """What a page links to, and whether only the GM can see that it does."""
    shown = _names(_shown(body))
    return {name: name not in shown for name in sorted(shown | _names(f"{body}\n{secret}"))}


def _shown(text: str) -> str:
    """Without comments, or the lines that hold nothing else."""
    pieces, done = [], 0
    for found in _MARKUP.finditer(text):
        if found.lastgroup:
            start, end = found.span()
            rest = _LINE_END.match(text, end) if not start or text[start - 1] == "\n" else None
            pieces.append(text[done:start])
            done = rest.end() if rest else end
    return "".join(pieces) + text[done:]


def _names(text: str) -> set[str]:
    names: set[str] = set()
    for written in {*map(str.strip, _LINK.findall(text)), *map(unquote, _FILE_LINK.findall(text))}:
        path = written.partition("#")[0]
        names.update(map(_fold, (written, path, path.rpartition("/")[2].removesuffix(".md"))))
    return names - {""}


def _fold(name: str) -> str:
    return " ".join("".join(map(_unaccented, name)).casefold().translate(_PLAIN).split())


def _unaccented(letter: str) -> str:
    apart = unicodedata.normalize("NFKD", letter)
    bare = "".join(each for each in apart if not unicodedata.combining(each))
    return bare if len(bare) <= 4 else letter
