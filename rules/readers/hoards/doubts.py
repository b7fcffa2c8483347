"""Treasure that may not be there, and coins that may not be what they seem."""

import re

from rules.coins import COPPER, NAMES, worth
from rules.readers.hoards import words
from rules.readers.hoards.secrets import GIVEAWAY
from rules.readers.money import MONEY, UNIT
from rules.readers.numbers import NUMBER
from rules.readers.phrases import tidy
from rules.readers.preview import Preview

KEPT = {"in": "Count it", "out": "Leave it out"}
_COIN = rf"(?P<coin>{'|'.join(NAMES)})"
PAID_IN = re.compile(rf"(?:worth )?(?:in|of) {_COIN}(?: coins| pieces)?", re.IGNORECASE)
DESCRIBED = re.compile(rf"({NUMBER}) (?:[a-z'’,-]+ ){{1,3}}?({UNIT})", re.IGNORECASE)
LIKE_COINS = re.compile(r"\b(?:[pgesc]p|coins|(?:gold|silver|copper) pieces)$", re.IGNORECASE)


def if_it_is_there(text: str, preview: Preview, *, is_by_chance: bool) -> str:
    """Without the words that put it in doubt, or nothing until it is known to be there."""
    doubt = words.CHANCE.search(text) or words.GONE.search(text)
    if not (doubt or is_by_chance):
        return text
    is_gone = doubt and doubt.re is words.GONE
    question = "Is it gone?" if is_gone else "It is only a chance. Is it there?"
    if preview.ask(question, KEPT) != "in":
        return ""
    return tidy(f"{text[: doubt.start()]} {text[doubt.end() :]}") if doubt else text


def are_real(text: str, truth: str, preview: Preview) -> bool:
    """Coins have no true name to keep a secret in."""
    is_doubted = truth or GIVEAWAY.search(text) or "illus" in text.lower()
    return not is_doubted or preview.ask("Are these coins real?", KEPT) == "in"


def as_coins(text: str, preview: Preview) -> str:
    """The sum in "500 ancient gold coins", if they are spent like any others."""
    if MONEY.search(text) or not (found := DESCRIBED.fullmatch(text)):
        return text
    if not MONEY.fullmatch(plainly := f"{found[1]} {found[2]}") or not LIKE_COINS.search(text):
        return text
    answer = preview.ask("What are they?", {"coins": plainly, "things": "Things, with no XP"})
    return {"coins": plainly, "things": text}.get(answer, "")


def paid_in(coins: dict[str, int], after: str) -> dict[str, int]:
    """The 10,000 cp that "100 gp in copper pieces" is."""
    if not coins or not (found := PAID_IN.fullmatch(after)):
        return coins
    coin = NAMES[found["coin"].lower()]
    count, odd = divmod(worth(coins), COPPER[coin])
    return coins if odd else {coin: count}
