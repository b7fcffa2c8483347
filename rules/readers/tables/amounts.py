"""Which dice in a result say how many, and so are rolled with it."""

import re
from collections.abc import Iterator
from contextlib import suppress

from rules.expressions import Expression
from rules.notation import read_dice
from rules.readers.numbers import DIGITS
from rules.refusal import Refusal

_DIE = r"[0-9]*d(?:[0-9]+|%)"
AMOUNT = re.compile(
    r"(?<![\w/\"“#.+–-])"
    rf"(?:{_DIE}(?: ?[+–−-] ?(?:{_DIE}|[0-9]+)(?![0-9'’-]))?|(?:{DIGITS})[–-](?:{DIGITS}))"
    rf"(?: ?[x×*] ?(?:{DIGITS}))?(?:(?=[pgesc]p\b|ft\b)|(?![\w/–-]|,[0-9]{{3}}))",
    re.IGNORECASE,
)
# From here to the end of its bracket, the dice are for later: a stat block, or another roll.
FOR_LATER = re.compile(
    r"\b(?:(?:AC|HD|THAC0|ML)[: ]{0,2}[0-9]|[0-9] ?HD\b)(?:[^()]|\([^()]*\))*"
    rf"|(?i:\b(?:re-?)?roll(?:s|ed)? (?:an? |again )?{_DIE}|\b{_DIE}\)?[:.,]? \(?1\b)[^)]*"
)
BEFORE = re.compile(
    r"\b(?:dmg|dam|damage|D|deals?|dealing|does|inflicts?|takes?|suffers?|loses?|heals?|restores?"
    r"|regains?|on(?: an?)?|(?:roll|result) of|levels?|lvl|rooms?|areas?|pages?|pp?|hex|age[ds]?|hd"
    r"|bites?|claws?|sting|swords?|axes?|spears?|daggers?|clubs?|maces?|bows?|attacks?|att)"
    r"\b\.?[:( ]{0,3}$",
    re.IGNORECASE,
)
AFTER = re.compile(
    r" ?(?:(?:points? of |\w+ )?(?:damage|dmg)\b|(?:temp )?(?:hp|hit points|hd)\b|in [0-9]|chance"
    rf"|on (?:an? )?{_DIE}|(?:per|each|a) round|or (?:less|more|lower|higher)|[ap]m\b|:)",
    re.IGNORECASE,
)


def amounts_in(text: str) -> Iterator[tuple[re.Match[str], Expression]]:
    shown = FOR_LATER.sub(lambda later: "\0" * len(later[0]), text)
    for found in AMOUNT.finditer(shown):
        start, end = found.span()
        if not (BEFORE.search(text, max(start - 16, 0), start) or AFTER.match(text, end)):
            with suppress(Refusal):
                yield found, read_dice(found[0])
