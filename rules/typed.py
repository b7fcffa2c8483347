"""Text as keyboards, phones and word processors produce it."""

import re
import unicodedata

DASHES = str.maketrans(dict.fromkeys("‐‑‒–—―−", "-") | dict.fromkeys("‘’", "'"))
FENCE = re.compile(r"^[ \t]*```\w*[ \t\r]*$", re.MULTILINE)
SPACES = re.compile(r"[^\S\t]+")
QUOTED_CELL = re.compile(r'"((?:[^"]|"")*)"')
QUOTED_CELLS = re.compile(rf"{QUOTED_CELL.pattern}(?:[,;\t]{QUOTED_CELL.pattern})+")


def plain(text: str) -> str:
    """Lowercase, with one kind of dash and single spaces."""
    return " ".join(unicodedata.normalize("NFKC", text).translate(DASHES).casefold().split())


def unfenced(text: str) -> str:
    """Without the byte order mark of a file, or the code fences of a chat message."""
    return FENCE.sub("", text.lstrip("\ufeff"))


def typed_lines(text: str) -> list[str]:
    """The lines that say something, with single spaces. Quoted cells are parted by tabs."""
    lines = (SPACES.sub(" ", line).strip() for line in unfenced(text).splitlines())
    return [_unquoted(line) for line in lines if any(char.isalnum() for char in line)]


def _unquoted(line: str) -> str:
    if not QUOTED_CELLS.fullmatch(line):
        return line
    return "\t".join(cell.replace('""', '"') for cell in QUOTED_CELL.findall(line)).strip()


def capitalized(words: str) -> str:
    """Unlike `str.capitalize`, it leaves the rest as it is."""
    return words[:1].upper() + words[1:]


def grouped(number: int) -> str:
    return f"{number:,}"


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")
