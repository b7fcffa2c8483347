"""How many there are of a monster, from the words on either side of its name."""

import re

from rules.adventures.live.words import HEADS, SMALL, UNITS, VERBS, WORD
from rules.nouns import is_plural
from rules.readers.numbers import read_number
from rules.refusal import Refusal

MOST_ADJECTIVES = 3
BEFORE = re.compile(
    rf"(?P<heads>\b(?:an? )?(?:pair|couple|trio) of|{HEADS}|\ban?\b)(?: ?[x×]| \([0-9]+\))? "
    rf"(?P<adjectives>(?:(?:[^\W\d_][\w-]{{0,20}}|[0-9]{{1,2}}(?:st|nd|rd|th)[ -]level),? )"
    rf"{{0,{MOST_ADJECTIVES}}}?)$",
    re.IGNORECASE,
)
HEADS_AFTER = re.compile(rf" ?\([x×]? ?({HEADS})\)| [x×] ?([0-9]{{1,3}})\b", re.IGNORECASE)
NUMBERED = re.compile(r"\b(?:room|area|level|hex|page|on an?|roll of|not) $", re.IGNORECASE)
BY_WORD = {"a": "1", "an": "1", "pair": "2", "couple": "2", "trio": "3"}
LOOK_BACK = 70


def count_of(heads: str) -> str:
    """In digits, or as dice."""
    words = heads.lower().removesuffix(" of").split()
    try:
        return BY_WORD.get(words[-1]) or str(read_number(heads))
    except Refusal:
        return "".join(words)


def heads_before(text: str, name: int) -> tuple[int, str] | None:
    """Where the count starts, and what it is. Only adjectives may stand between."""
    start = max(name - LOOK_BACK, 0)
    while found := BEFORE.search(text, start, name):
        between = [each.lower() for each in WORD.findall(found["adjectives"])]
        if not any(map(_is_no_adjective, between)):
            is_a_place = NUMBERED.search(text, max(found.start() - 9, 0), found.start())
            return None if is_a_place else (found.start(), count_of(found["heads"]))
        start = found.end("heads")
    return None


def _is_no_adjective(word: str) -> bool:
    if word in ("more", "other", "level", "armed"):
        return False
    return word in SMALL or word in UNITS or is_plural(word) or bool(VERBS.fullmatch(word))
