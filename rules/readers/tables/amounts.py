"""Which dice in a result say how many, and so are rolled with it."""

import re
from collections.abc import Iterator
from contextlib import suppress

from rules.expressions import Expression
from rules.notation import read_dice
from rules.readers.numbers import DIGITS, EXPLODES
from rules.refusal import Refusal

_DIE = rf"[0-9]*d(?:[0-9]+|%){EXPLODES}"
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
    r"\b(?:dmg|dam|damage|D|deals?|dealing|does|inflicts?|takes?|suffers?|loses?|heals?|cures?"
    r"|restores?|regains?|on(?: an?)?|(?:roll|result) of|levels?|lvl|rooms?|areas?|pages?|pp?|hex"
    r"|age[ds]?|hd|hp|bites?|claws?|sting|\w*swords?|axes?|spears?|daggers?|clubs?|maces?|bows?"
    r"|attacks?|att)\b\.?[:( ]{0,3}$",
    re.IGNORECASE,
)
# Dice that stand alone after one of these say what it does. "A sword, 2d6 gp" has an amount.
HARMFUL = re.compile(
    r"\b(?:\w*(?:sword|axe|bow|hammer|staff|gun|jack)|spear|dagger|club|mace|flail|halberd|lance"
    r"|pike|pole ?arm|javelin|trident|sling|whip|bola|cestus|net|shield|torch|oil|water|rock|star"
    r"|scimitar|handed|arrow|dart|blade|needle|trap|pit|acid|poison|fireball|bolt|scroll|potion"
    r"|wand|dice(?!:)|for|save or)"
    r"(?: of [\w ]{1,20}| [+-][0-9]| [0-9]{1,3}(?:'|’| ft| feet) deep)?[,:( ]{1,3}$",
    re.IGNORECASE,
)
ARTICLE = re.compile(r"\b(?:an?|the) $", re.IGNORECASE)
ALONE = re.compile(r"$|[,;.)]| (?:[|(]|and\b|or\b|plus\b|if\b|unless\b)", re.IGNORECASE)
AFTER = re.compile(
    r" ?(?:(?:points? of |\w+ )?(?:damage|dmg)\b|(?:temp )?(?:hp|hit points|hd)\b|in [0-9]|chance"
    rf"|on (?:an? )?{_DIE}|(?:per|each|an?) (?:round|turn|level|hit)\b"
    r"|or (?:less|more|lower|higher)|[ap]m\b|:)",
    re.IGNORECASE,
)


def amounts_in(text: str) -> Iterator[tuple[re.Match[str], Expression]]:
    shown = FOR_LATER.sub(lambda later: "\0" * len(later[0]), text)
    for found in AMOUNT.finditer(shown):
        if _is_an_amount(text, *found.span()):
            with suppress(Refusal):
                yield found, read_dice(found[0])


def _is_an_amount(text: str, start: int, end: int) -> bool:
    if BEFORE.search(text, max(start - 16, 0), start) or AFTER.match(text, end):
        return False
    # "A d6 made of bone".
    if text[start] in "dD" and ARTICLE.search(text, max(start - 3, 0), start):
        return False
    is_harm = ALONE.match(text, end) and HARMFUL.search(text, max(start - 40, 0), start)
    return not is_harm
