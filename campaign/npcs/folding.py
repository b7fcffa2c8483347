import unicodedata

from rules.typed import plain

# Letters whose marks Unicode does not count as accents.
LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe", "\0": ""})


def folded(text: str) -> str:
    """For comparing and searching names, ignoring case and accents."""
    parts = unicodedata.normalize("NFKD", plain(text)).translate(LETTERS)
    return "".join(part for part in parts if not unicodedata.combining(part))
