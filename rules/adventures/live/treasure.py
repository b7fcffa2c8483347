"""Coins and valuables among other words, written out as lines that the hoard reader is sure of."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from rules.adventures.live.offers import Found, Treasure
from rules.adventures.live.prose import Prose
from rules.adventures.live.words import HEADS, PREPOSITIONS, SMALL, VERBS, WORD, is_plural
from rules.readers.hoards.words import WORTH, is_only_a_container, is_valuable
from rules.readers.money import MONEY


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


ANY_COIN = _words(r"[pgesc]\.?ps?\b|gold|silver|copper|platinum|electrum|[0-9][gsc]\b")
# Money that is asked for, or that sums up the rest.
NOT_FOUND = _words(
    r"\b(?:(?:costs?|charges?|pay(?:s|ing)?|paid|bribed?|toll|fee|fined?|price[ds]?|bets?|wagers?|owes?"
    r"|demands?|asks?|wants?|donat\w+|buys?|sells?(?! for)|spend\w*|hired?|ransom\w*)\b[^.;]{0,40}"
    r"|(?<!sold )(?<!sell )(?<!sells )for |total(?: value| worth)?(?: of| is|:)? |value: )$"
)
A_RATE = _words(r" ?(?:/ ?|per |an? )(?:night|day|week|month|hour|person|head|level)\b")
_NAME = r"(?:(?!(?:and|or|in|on|is|are|that|which|with|worth|lies?|if|to|from)\b)[a-z'-]+)"
_ARMS = (
    r"(?:(?:long|short|great|bastard|two-handed|battle|hand|war|cross) ?)?(?:sword|axe|hammer|bow)s?"
    r"|daggers?|maces?|spears?|flails?|slings?|staff|arrows?|bolts?|shields?"
    r"|(?:chain|plate|leather|scale)(?: ?mail)?(?: armou?r)?|armou?r"
)
MAGIC = _words(
    rf"(?:{HEADS} |\ban? )?\b(?:(?:potion|scroll|wand|elixir)s? of {_NAME}(?: {_NAME}){{0,2}}(?: \+[1-5]\b)?"
    rf"|(?:ring|staff|rod|cloak|boots|bag|amulet|gauntlets|helm) of (?:protection|invisibility|healing"
    rf"|holding|striking|speed|levitation|regeneration|fire resistance|ogre power)(?: \+[1-5]\b)?"
    rf"|(?:{_ARMS})(?: of {_NAME})?,? \+[1-5]\b(?! to\b))|(?:\ban? )?(?<!\w)\+[1-5] (?:{_ARMS})\b"
)
PRICED = _words(
    rf"(?:,? ?\(?(?:(?:which|that) (?:is|are) |(?:is|are) )?(?P<each>each )?(?:(?:is|are) )?"
    rf"(?!at )(?P<worth>{WORTH.pattern}):? ?|(?P<bracket> ?\()|(?P<comma>[,:] | - ))$"
)
PER = _words(r",? (?:(?P<each>each|apiece|ea\b\.?)|(?P<all>in all|(?:in )?total|together|for the (?:lot|set|pair)))")
OF_GOODS = _words(rf" (?P<of>worth of |in )?(?P<name>{_NAME}(?: {_NAME}){{0,2}})")
OPENS = _words(rf"(?:{HEADS}|\ban?|\bthe|\bsome|\bhis|\bher|\beach) (?=[^\W\d])")
CLAUSE = _words(rf"[;:(]|\)|, |{VERBS.pattern}")
DESCRIBES = _words(
    r" (?:(?:set|inlaid|studded|encrusted|\w+ed|\w+ing) )?(?:in|on|with|to|from|under|by|that|which|at|around)\b|[,:]"
)
BETWEEN = _words(r"\)?[,;]? ?(?:(?:and|plus|&|as well as|along with|with|\+) )?")
MOST_LINES = 40
LONGEST_NAME = 60


@dataclass
class _Item:
    start: int
    end: int
    line: str
    # Its price followed it after a comma, as the next one's then may.
    by_comma: bool = False


def treasure_in(prose: Prose) -> Iterator[Found]:
    """Things that are listed together are given together."""
    text, run = prose.text, list[_Item]()
    for item in _items(prose):
        if run and (len(run) == MOST_LINES or not BETWEEN.fullmatch(text, run[-1].end, item.start)):
            yield _together(run)
            run = []
        run.append(item)
    if run:
        yield _together(run)


def _together(run: list[_Item]) -> Found:
    return Found(run[0].start, run[-1].end, Treasure(tuple(each.line for each in run)))


def _items(prose: Prose) -> Iterator[_Item]:
    text, items, after = prose.text, list[_Item](), 0
    for money in MONEY.finditer(text) if ANY_COIN.search(text) else ():
        first, last = prose.sentence(*money.span())
        previous = items[-1] if items and items[-1].end > first else None
        if money.start() >= after and (item := _item(text, money, max(first, after), last, previous)):
            items.append(item)
        after = max(money.end(), items[-1].end if items else 0)
    items += [_Item(*each.span(), each[0]) for each in MAGIC.finditer(text)]
    after = 0
    for item in sorted(items, key=lambda each: (each.start, -each.end)):
        if item.start >= after:
            after = item.end
            yield item


def _item(text: str, money: re.Match[str], first: int, last: int, previous: _Item | None) -> _Item | None:
    (start, end), before = money.span(), text[first : money.start()]
    priced = PRICED.search(text, max(first, start - 50), start)
    is_worth = bool(priced and priced["worth"])
    if A_RATE.match(text, end) or (not is_worth and NOT_FOUND.search(before)):
        return None
    per = PER.match(text, end)
    end = per.end() if per else end
    each = " each" if (per and per["each"]) or (priced and priced["each"]) else ""
    if priced and (named := _named(text, first, priced.start())):
        at, name = named
        is_listed = previous or VERBS.search(before) or MONEY.match(text[end : end + 30].lstrip(", and"))
        by_comma = priced["comma"] and (per or (previous and previous.by_comma) or (not is_listed and (priced[0] == ", " or is_valuable(name))))
        if is_worth or ((priced["bracket"] or by_comma) and not is_only_a_container(name) and not re.search("coins?$|treasure$", name, re.I)):
            end += text[end : end + 1] == ")" and "(" in text[at:end]
            line = f"{name} worth {money[0]}{each or ' in all' * bool(per)}"
            return _Item(at, end, line, bool(by_comma))
    if is_worth:
        return None
    if goods := _goods(text, money, first, last):
        return goods
    if not before.strip() and not MONEY.search(text, end, last) and re.match(r",? (?!in\b|is\b|are\b|and\b|lies?\b)[a-zA-Z]", text[end:last]) and _is_a_price_list(text, end, last):
        return None
    if each and (holders := re.search(rf"{HEADS} \w+ {VERBS.pattern} $", before, re.IGNORECASE)):
        return _Item(start, end, f"{holders[0]}{money[0]} each")
    is_apiece = each or re.search(r"\beach\b", before, re.IGNORECASE) or (previous and previous.line.endswith("p each") and " worth " not in previous.line)
    return _Item(start, end, money[0] + " each" * bool(is_apiece))


def _is_a_price_list(text: str, end: int, last: int) -> bool:
    """A line such as "5 gp, a night's lodging" sells something."""
    word = WORD.search(text, end, last)
    return bool(word) and word[0].lower() not in SMALL and not word[0].endswith(("ed", "en", "ing"))


def _goods(text: str, money: re.Match[str], first: int, last: int) -> _Item | None:
    """ "Three 50 gp gems", or "200 gp worth of furs"."""
    if not (goods := OF_GOODS.match(text, money.end(), last)):
        return None
    words = list(WORD.finditer(text, *goods.span("name")))
    count = re.search(rf"({HEADS}|\ban?) (?:[x×] )?$", text[first : money.start()], re.IGNORECASE)
    for word in reversed(words):
        name = text[goods.start("name") : word.end()]
        is_one = is_valuable(word[0]) or goods["of"] == "worth of "
        if is_one and SMALL.isdisjoint(name.lower().split()) and (goods["of"] != "in " or is_plural(name) or name.endswith("ry")):
            if count and not goods["of"]:
                each = " each" * is_plural(name)
                return _Item(first + count.start(), word.end(), f"{count[1]} {name} worth {money[0]}{each}")
            return _Item(money.start(), word.end(), f"{name} worth {money[0]}")
    return None


def _named(text: str, first: int, end: int) -> tuple[int, str] | None:
    """The thing that the words up to `end` name, and where its phrase starts."""
    cuts = [first, *(each.end() for each in CLAUSE.finditer(text, first, end))]
    start = cuts.pop()
    # "An old throne, elven handiwork" and "Candelabra: unusual design" are named at their start.
    while cuts and text[start - 2 : start] in (", ", "a:") + (text[start - 2] + ":",) and not _names_a_thing(text[start:end]):
        if not WORD.search(text, cuts[-1], start):
            break
        start = cuts.pop()
    openings = [each for each in OPENS.finditer(text, start, end) if not _follows_a_preposition(text, each.start())]
    joined = [each for each in openings if text.endswith("and ", 0, each.start())]
    if opening := (joined[-1] if joined else openings[0] if openings else None):
        start = opening.start()
    elif (word := WORD.search(text, start, end)) and word[0].lower() in PREPOSITIONS and (later := list(OPENS.finditer(text, start, end))):
        start = later[-1].start()
    elif lead := re.compile(r"\W*(?:(?:and|also|plus) )?", re.I).match(text, start, end):
        start = lead.end()
    name = DESCRIBES.split(text[start:end], maxsplit=1)[0].strip()
    name = re.sub(r"^(?:the|his|her|each|some) ", "", name, flags=re.IGNORECASE)
    is_a_name = WORD.search(name) and len(name) <= LONGEST_NAME and name.lower() not in SMALL
    return (start, name) if is_a_name else None


def _names_a_thing(words: str) -> bool:
    return bool(OPENS.search(words)) or is_valuable(words)


def _follows_a_preposition(text: str, at: int) -> bool:
    return text[max(at - 12, 0) : at].lower().rstrip().rpartition(" ")[2] in PREPOSITIONS
