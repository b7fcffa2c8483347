"""How well typed words fit a name, whatever their order, case and number."""

import re
from enum import IntEnum
from functools import lru_cache

from campaign.core.folding import fold
from rules.nouns import singular

WORD = re.compile(r"(?<!\w)[+-]\d+|\d+|[^\W\d_]+")
SMALL_WORDS = frozenset({"a", "an", "the"})
SHORTEST_WITH_A_TYPO = 4


class Fit(IntEnum):
    EXACT = 0
    # Each word of the name is begun: "next tu".
    BEGUN = 1
    # Some of its words are left out: "session" for "End session".
    PART = 2
    TYPO = 3


def fit(typed: str, name: str) -> Fit | None:
    """Every typed word must be one of the name's, so a sentence fits nothing."""
    said, left = _words(typed), list(_words(name))
    if not said or len(said) > len(left):
        return None
    worst = Fit.EXACT
    for word in sorted(said, key=len, reverse=True):
        fits = [(found, each) for each in left if (found := _fit_of_word(word, each)) is not None]
        if not fits:
            return None
        best, used = min(fits)
        left.remove(used)
        worst = max(worst, best)
    return max(worst, Fit.PART) if left else worst


def _words(text: str) -> list[str]:
    words = WORD.findall(fold(text).replace("'s", ""))
    return [word for word in words if word not in SMALL_WORDS] or words


@lru_cache(maxsize=16_384)
def _fit_of_word(typed: str, word: str) -> Fit | None:
    if singular(typed) == singular(word):
        return Fit.EXACT
    # Orc 1 is not the start of orc 12.
    if not typed.isalpha():
        return None
    if word.startswith(typed):
        return Fit.BEGUN
    forms = (typed, word), (singular(typed), singular(word))
    slipped = len(typed) >= SHORTEST_WITH_A_TYPO and any(_one_slip_apart(*each) for each in forms)
    return Fit.TYPO if slipped else None


def _one_slip_apart(one: str, other: str) -> bool:
    """A letter added, dropped or changed, or two swapped."""
    while one and other and one[0] == other[0]:
        one, other = one[1:], other[1:]
    swapped = one[1::-1] + one[2:]
    return one[1:] in (other, other[1:]) or one == other[1:] or swapped == other
