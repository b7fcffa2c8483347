"""The things in a hoard that are not coins: what a price is the price of, and magic items."""

import re
from typing import NamedTuple

from rules.adventures.live.prose import REACH, Prose
from rules.adventures.live.words import HEADS, PREPOSITIONS, SMALL, VERBS, WORD, pattern
from rules.coins import METALS
from rules.readers.hoards.words import is_valuable

NOUN = r"(?:(?!(?:and|or|in|on|is|are|that|which|with|worth|lies?|if|to|from|under)\b)[a-z'-]+)"
_ARMS = (
    r"(?:(?:long|short|great|bastard|two-handed|battle|hand|war|cross) ?)?"
    r"(?:sword|axe|hammer|bow)s?|daggers?|maces?|spears?|flails?|slings?|staff|arrows?|bolts?"
    r"|shields?|(?:chain|plate|leather|scale)(?: ?mail)?(?: armou?r)?|armou?r"
)
_PLUS = r"\+[1-5]\b"
MAGIC = pattern(
    rf"(?:{HEADS} |\ban? )?(?:\b(?:potion|scroll|wand|elixir)s? of {NOUN}(?: {NOUN}){{0,2}}"
    r"|\bscroll of [0-9] spells(?: \([^()\n]{1,120}\))?"
    rf"|\b(?:staff|rod) of {NOUN}(?: {NOUN})?(?=,? (?:\(|with )?[0-9]{{1,3}} charges)"
    rf"|\bcursed (?:{_ARMS}) [-–−][1-5]\b"
    r"|\b(?:ring|staff|rod|cloak|boots|bag|amulet|gauntlets|helm) of (?:protection|invisibility"
    rf"|healing|holding|striking|speed|levitation|regeneration|fire resistance)(?: {_PLUS})?"
    rf"|\b(?:{_ARMS})(?: of {NOUN})? {_PLUS}(?! to\b)|(?<!\w){_PLUS} (?:{_ARMS})\b)"
    rf"(?:[,/] ?{_PLUS} (?:vs\.?|versus|against) {NOUN})?"
    r"|\btreasure type:? (?-i:[A-V])\b"
)
OPENS = pattern(rf"(?:{HEADS}(?: [x×])?|\b(?:an?|the|some|his|her|each)) (?=[^\W\d])")
CLAUSE = pattern(rf"[;:()]|, |{VERBS.pattern}")
DESCRIBES = pattern(
    r" (?:(?:set|inlaid|\w+ed|\w+ing) )?(?:in|on|with|to|from|under|by|that|which|at|around)\b|[,:]"
)
JOINS = pattern(r"\W*(?:(?:and|also|plus) )?")
PRONOUN = pattern(r"(?:it|they|these|those|each|all|both|this)\b(?! (?!can|could|is|are|would)\w)")
MOST_WORDS = 7
UNNAMED = "Valuables"


class Named(NamedTuple):
    start: int
    name: str


def named_before(text: str, first: int, end: int) -> Named | None:
    """The thing that the words up to `end` name, and where its phrase starts."""
    start = _opening(text, _clause(text, first, end), end)
    name = DESCRIBES.split(text[start:end], maxsplit=1)[0].strip()
    if not WORD.search(name) or PRONOUN.match(name):
        return None
    if len(name.split()) > MOST_WORDS:
        name = " ".join(text[start:end].split()[-2:])
        start = max(text.rfind(name, start, end), start)
    name = re.sub(r"(?i)^(?:the|his|her|each|some) ", "", name)
    return None if name.lower() in SMALL else Named(start, name)


def spoken_of_earlier(prose: Prose, at: int) -> str:
    """What "It is worth 50 gp" means: the last precious thing on its line, or the line's label."""
    start = max(prose.text.rfind("\n", 0, at) + 1, at - REACH)
    words = WORD.findall(prose.text, start, at)
    precious = [each for each in words if is_valuable(each) and each.lower() not in METALS]
    labels = [prose.text[a:b].strip(":. ") for a, b in prose.bold_in(start, at) if b <= at]
    return (precious or labels or [UNNAMED])[-1]


def _clause(text: str, first: int, end: int) -> int:
    """In "an old throne, elven work" and "Lamp: odd design", the name is a clause further back."""
    cuts = [first, *(each.end() for each in CLAUSE.finditer(text, first, end))]
    start = cuts.pop()
    while cuts and text.endswith((", ", ":"), 0, start) and WORD.search(text, cuts[-1], start):
        if OPENS.search(text, start, end) or is_valuable(text[start:end]):
            break
        start = cuts.pop()
    return start


def _opening(text: str, start: int, end: int) -> int:
    """Its article or its count: that of "a bird with two eyes", but not of "on the altar"."""
    every = [each.start() for each in OPENS.finditer(text, start, end)]
    before = {at: text[max(at - 12, 0) : at].lower().rstrip().rpartition(" ")[2] for at in every}
    if joined := [at for at in every if before[at] == "and"]:
        return joined[-1]
    if free := [at for at in every if before[at] not in PREPOSITIONS]:
        return free[0]
    first = WORD.search(text, start, end)
    if every and first and first[0].lower() in PREPOSITIONS:
        return every[-1]
    return joins.end() if (joins := JOINS.match(text, start, end)) else start
