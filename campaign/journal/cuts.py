"""Telling a save that takes something back from one that only adds."""

import re
from collections import Counter
from collections.abc import Container, Iterable, Mapping
from typing import Any

from campaign.core.comments import without_comments


def shown_words(title: str, body: str) -> Counter[str]:
    return Counter(re.findall(r"\w+", f"{title} {without_comments(body)}"))


def last_cut(versions: Iterable[Mapping[str, Any]], players: Container[str]) -> int:
    """For a page stored before cuts were noted: the last version in which a GM took words out."""
    number, before = 0, Counter[str]()
    for version in versions:
        words = shown_words(version["title"], version["body"])
        if version["author"] not in players and before - words:
            number = version["number"]
        before = words
    return number
