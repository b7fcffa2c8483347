"""A group's own table of ability modifiers: "3-5: -2, 6-8: -1, 15+: +1"."""

import re
from functools import lru_cache

from rules.refusal import Refusal
from rules.typed import plain

HIGHEST_SCORE = 30
BAND = re.compile(
    r"(?P<low>[0-9]{1,2})"
    r"(?: ?(?:-|to) ?(?P<high>[0-9]{1,2})|(?P<up> ?\+| or more)|(?P<down> or less))?"
    r"(?: ?[:=] ?| gives | )(?P<modifier>[-+]? ?[0-9])\.?"
)


@lru_cache(maxsize=64)
def read_modifiers(text: str) -> tuple[int, ...]:
    """One for each score from 0. Unlisted scores give 0, and a band at 3 or 18 goes on outward."""
    listed: dict[int, int] = {}
    for part in filter(None, map(plain, re.split(r"[,;\n]", text))):
        for score, modifier in _band(part).items():
            if score in listed:
                raise Refusal(f"A score of {score} is listed twice.")
            listed[score] = modifier
    if not listed:
        raise Refusal("List scores and their modifiers, such as “3-6: -1, 15+: +1”.")
    least, most = min(*listed, 3), max(*listed, 18)
    return tuple(listed.get(min(max(n, least), most), 0) for n in range(HIGHEST_SCORE + 1))


def _band(part: str) -> dict[int, int]:
    if not (band := BAND.fullmatch(part)):
        raise Refusal(f"“{part}” should be scores and a modifier, such as “13-15: +1”.")
    low = 0 if band["down"] else int(band["low"])
    high = HIGHEST_SCORE if band["up"] else int(band["high"] or band["low"])
    if not low <= high <= HIGHEST_SCORE:
        raise Refusal(f"“{part}” should run from low to high, and no higher than {HIGHEST_SCORE}.")
    return dict.fromkeys(range(low, high + 1), int(band["modifier"].replace(" ", "")))
