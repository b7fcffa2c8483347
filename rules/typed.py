"""Text as keyboards, phones and word processors produce it."""

import unicodedata

DASHES = str.maketrans(dict.fromkeys("‐‑‒–—―−", "-") | dict.fromkeys("‘’", "'"))


def plain(text: str) -> str:
    """Lowercase, with one kind of dash and single spaces."""
    return " ".join(unicodedata.normalize("NFKC", text).translate(DASHES).casefold().split())


def grouped(number: int) -> str:
    return f"{number:,}"


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")
