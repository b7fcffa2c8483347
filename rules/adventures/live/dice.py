"""Dice and chances: "2d6 × 10", "2 in 6", "1-2 on 1d6" and "a 25% chance"."""

import re
from collections.abc import Iterator

from rules.adventures.live.offers import Chance, Found, Roll
from rules.adventures.live.prose import Prose
from rules.adventures.live.words import DIE, pattern
from rules.readers.numbers import VALUES

# "D12 W13" begins a line of saves.
DICE = re.compile(
    rf"(?<![\w.])(?!D[0-9]{{1,2}},? ?W[0-9]){DIE}(?: ?[x×] ?[0-9][0-9,]{{0,5}}(?<!,))?(?!\w)"
)
CHANCE = pattern(
    r"(?<![\w.,-])(?:(?:1-)?(?P<chances>[0-9]{1,2}|one|two|three|four|five)(?: chances?)?"
    r"(?:[ -]in[ -]|[:/](?=6 chance))(?P<sides>4|6|8|10|12|20|100|six|eight|ten)"
    r"|(?:1(?:-| or )(?P<upto>[0-9]{1,2})|1) on (?:an? )?1?d(?P<die>[0-9]{1,3})"
    r"|(?P<percent>[0-9]{1,2}) ?%(?= (?:chance|likely|probab|of the time)))(?![\w'-]|[.,][0-9])"
)


def rolls_in(prose: Prose) -> Iterator[Found]:
    for found in DICE.finditer(prose.text):
        yield Found(*found.span(), Roll(found[0]))


def chances_in(prose: Prose) -> Iterator[Found]:
    for found in CHANCE.finditer(prose.text):
        chances = _number(found["chances"] or found["upto"] or found["percent"] or "1")
        sides = _number(found["sides"] or found["die"] or "100")
        if 0 < chances < sides:
            yield Found(*found.span(), Chance(chances, sides))


def _number(written: str) -> int:
    return int(written) if written.isdecimal() else VALUES.get(written.casefold(), 0)
