"""Text as it is compared, so that "eowyn" finds "Éowyn" on either database."""

import re
import unicodedata

# Unicode does not take these apart, yet people type them as plain letters and marks.
PLAIN = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "đ": "d", "ð": "d", "þ": "th", "ł": "l", "ı": "i"}
    | dict.fromkeys("‘’ʼ", "'")
    | dict.fromkeys("“”", '"')
    | dict.fromkeys("‐–—−", "-")
    | {"\0": " "}
)
LONGEST_LIGATURE = 4


def fold(text: str) -> str:
    """Without case, accents, curly quotes or runs of white space."""
    if not text.isascii():
        text = text.translate({ord(each): _unaccented(each) for each in set(text)})
    return " ".join(text.casefold().translate(PLAIN).split())


def _unaccented(letter: str) -> str:
    """A few signs stand for whole phrases. They stay signs, or a page could grow eighteenfold."""
    apart = unicodedata.normalize("NFKD", letter)
    bare = "".join(each for each in apart if not unicodedata.combining(each))
    return bare if len(bare) <= LONGEST_LIGATURE else letter


def in_order(name: str) -> str:
    """A key to sort names by, so that "Room 2" comes before "Room 10"."""
    return re.sub(r"\d+", lambda number: number[0].zfill(20), fold(name))
