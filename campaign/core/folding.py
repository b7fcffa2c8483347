"""Text as it is compared, so that "eowyn" finds "Éowyn" on either database."""

import unicodedata

# Unicode does not take these apart, yet people type them as plain letters and marks.
PLAIN = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "đ": "d", "ð": "d", "þ": "th", "ł": "l", "ı": "i"}
    | dict.fromkeys("‘’ʼ", "'")
    | dict.fromkeys("“”", '"')
    | dict.fromkeys("‐–—−", "-")
    | {"\0": " "}
)


def fold(text: str) -> str:
    """Without case, accents, curly quotes or runs of white space."""
    if not text.isascii():
        apart = unicodedata.normalize("NFKD", text)
        text = "".join(each for each in apart if not unicodedata.combining(each))
    return " ".join(text.casefold().translate(PLAIN).split())
