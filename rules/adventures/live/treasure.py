"""Coins and valuables among other words, written out as lines for the hoard reader."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, islice
from typing import NamedTuple

from rules.adventures.live.heads import count_of
from rules.adventures.live.offers import Found, Treasure
from rules.adventures.live.prose import Prose
from rules.adventures.live.valuables import MAGIC, NOUN, named_before, spoken_of_earlier
from rules.adventures.live.words import HEADS, MOST_TRIES, SMALL, VERBS, WORD, pattern
from rules.nouns import is_plural
from rules.readers.counts import CHARGES
from rules.readers.hoards.secrets import GIVEAWAY
from rules.readers.hoards.words import WORTH, is_only_a_container, is_valuable
from rules.readers.money import MONEY, PLACING

ANY_COIN = pattern(r"[pgesc]\.?ps?\b|gold|silver|copper|platinum|electrum|[0-9][gsc]\b")
# Money that is asked for, or that sums up the rest. A wand's charges ask for none.
NOT_FOUND = pattern(
    r"\b(?:(?:charges?(?![),]| (?:left|remaining|and|lies?)\b)"
    r"|costs?|pay(?:s|ing)?|paid|bribed?|toll|fee|fined|price[ds]?|bets?|wagers?"
    r"|owes?|demands?|asks?|wants?|donat\w+|buys?|sells?|spend\w*|hired?|ransom\w*)\b[^.;]{0,40}"
    r"|for )$"
)
A_TOTAL = pattern(r"\b(?:total|max\.?)(?: \w+)?(?: value| worth)?(?: of| is|:)? $")
A_RATE = pattern(r" ?(?:/ ?|per |an? )(?:night|day|week|month|hour|person|head|level)\b")
# A line such as "5 gp, a night's lodging" sells something.
FOR_SALE = pattern(rf",? (?!(?:{PLACING}|and|plus|each|worth|\w+ing|can|has|have)\b)[a-z]")
PRICED = pattern(
    r"(?:,? ?\(?(?:(?:which|that) )?(?:(?:is|are) )?(?P<each>each )?(?:(?:is|are) )?"
    rf"(?!at )(?P<worth>{WORTH.pattern}):? ?|(?P<bracket> ?\()|(?P<comma>[,:] | - ))$"
)
PER = pattern(
    r",? (?:(?P<each>each|apiece|ea\b)|in all|(?:in )?total|together|for the (?:lot|set|pair))\b"
)
GOODS = pattern(rf" (?P<of>worth of |in )?(?P<name>{NOUN}(?: {NOUN}){{0,2}})")
COUNT = pattern(rf"({HEADS}|\ban?) (?:[x×] )?$")
HOLDERS = pattern(rf"{HEADS} \w+ {VERBS.pattern} $")
_AND = r"(?:(?:and|plus|&|as well as|along with|\+) )?"
BETWEEN = pattern(rf"\)?[,;]? ?(?:with )?{_AND}|\)?[,;]? ?\n ?")
UNPRICED = pattern(
    rf"[,;]? {_AND}(?<=[,;d] )(?P<thing>(?:an?|{HEADS}) {NOUN}(?: {NOUN}){{0,3}})"
    r"(?=[,;.\n]| and |$)"
)
AND_A_PRICE = pattern(r",? and |, ")
CHARGED = pattern(rf",? (?P<bracket>\()?(?:{CHARGES.pattern})(?(bracket)\))")
SECRET = pattern(rf" \((?:{GIVEAWAY.pattern}|(?:really|actually|secretly) [^()\n]{{1,80}})\)")
MOST_LINES = 40


class _Item(NamedTuple):
    start: int
    end: int
    line: str
    is_coins: bool = False
    # Its price followed it after a comma, as the next one's then may.
    by_comma: bool = False


def treasure_in(prose: Prose) -> Iterator[Found]:
    """Things that are listed together are given together."""
    text, run = prose.text, list[_Item]()
    for item in _items(prose):
        if run:
            run += _unpriced(text, run[-1].end, item.start)
            if len(run) >= MOST_LINES or not BETWEEN.fullmatch(text, run[-1].end, item.start):
                yield from _together(text, run)
                run = []
        run.append(item)
    if run:
        yield from _together(text, [*run, *_unpriced(text, run[-1].end, len(text))])


def likeness(one: Sequence[str], other: Sequence[str]) -> float:
    """The share of their words and numbers that two hoards have in common."""
    first, second = (
        set(re.findall(r"[0-9,]+|[^\W\d]+", " ".join(lines).casefold())) - SMALL - {"worth", ","}
        for lines in (one, other)
    )
    return len(first & second) / max(len(first | second), 1)


def _together(text: str, run: list[_Item]) -> Iterator[Found]:
    """In a list, every line is a button for the whole of it."""
    # If each has the gold, each has the silver too.
    apiece = all(each.is_coins for each in run) and any(e.line.endswith(" each") for e in run)
    hoard = Treasure(
        tuple(f"{e.line.removesuffix(' each')} each" if apiece else e.line for e in run)
    )
    for _, line in groupby(run, lambda item: text.count("\n", run[0].start, item.start)):
        items = list(line)
        yield Found(items[0].start, items[-1].end, hoard)


def _unpriced(text: str, at: int, limit: int) -> Iterator[_Item]:
    """The silver key of "50 gp and a silver key"."""
    while (found := UNPRICED.match(text, at)) and found.end() <= limit:
        if VERBS.search(found["thing"]) or not SMALL.isdisjoint(
            set(found["thing"].split()[1:]) - {"of"}
        ):
            return
        yield _Item(*found.span("thing"), found["thing"])
        at = found.end()


def _items(prose: Prose) -> Iterator[_Item]:
    text, items, after = prose.text, list[_Item](), 0
    for money in islice(MONEY.finditer(text), MOST_TRIES) if ANY_COIN.search(text) else ():
        first, last = prose.sentence(*money.span())
        previous = items[-1] if items and items[-1].end > first else None
        if money.start() < after:
            continue
        item = _Sum(prose, money, max(first, after), last, previous).read()
        items += [_with_its_secret(text, item)] if item else []
        after = items[-1].end if item else money.end()
    for magic in islice(MAGIC.finditer(text), MOST_TRIES):
        end = (CHARGED.match(text, magic.end()) or magic).end()
        items.append(_with_its_secret(text, _Item(magic.start(), end, text[magic.start() : end])))
    after = 0
    for item in sorted(items, key=lambda each: (each.start, -each.end)):
        if item.start >= after:
            after = item.end
            yield item


def _with_its_secret(text: str, item: _Item) -> _Item:
    """Without its "(cursed)" or "(really poison)", it would be given as the thing that it seems."""
    if secret := SECRET.match(text, item.end):
        return item._replace(end=secret.end(), line=item.line + secret[0])
    return item


class _Sum:
    """A sum of money in its sentence. It is coins, the price of something, or not there at all."""

    def __init__(
        self, prose: Prose, money: re.Match[str], first: int, last: int, previous: _Item | None
    ) -> None:
        self.prose, self.text, self.money, self.previous = prose, prose.text, money, previous
        self.first, self.last, self.before = first, last, prose.text[first : money.start()]
        self.priced = PRICED.search(self.text, max(first, money.start() - 50), money.start())
        self.per = PER.match(self.text, money.end())
        self.end = (self.per or money).end()
        self.is_each = any(each and each["each"] for each in (self.per, self.priced))

    def read(self) -> _Item | None:
        is_worth = self.priced and self.priced["worth"]
        if A_RATE.match(self.text, self.money.end()):
            return None
        if A_TOTAL.search(self.before) and not self.before.endswith("worth a total of "):
            return None
        if not is_worth and NOT_FOUND.search(self.before):
            return None
        return (self.priced and self._price(self.priced)) or self._goods() or self._coins()

    def _price(self, priced: re.Match[str]) -> _Item | None:
        named = named_before(self.text, self.first, priced.start())
        if not (named or priced["worth"]):
            return None
        worth = priced.start("worth")
        start, name = named or (worth, spoken_of_earlier(self.prose, worth))
        by_comma = bool(priced["comma"]) and self._follows_a_comma(name, priced[0])
        holds_coins = is_only_a_container(name) or re.search("(?i)coins?$|treasure$", name)
        if not priced["worth"] and (holds_coins or not (priced["bracket"] or by_comma)):
            return None
        per = " each" if self.is_each else " in all" if self.per or "total" in priced[0] else ""
        if end := self._prices_end(name):
            return _Item(start, end, f"{name} worth {self.text[self.money.start() : end]}")
        return _Item(start, self.end, f"{name} worth {self.money[0]}{per}", by_comma=by_comma)

    def _prices_end(self, name: str) -> int:
        """ "Three gems (100 gp, 50 gp, 10 gp)" have a price each. It is 0 with any other number."""
        count, end, prices = re.match(HEADS, name, re.IGNORECASE), self.end, 1
        while (joint := AND_A_PRICE.match(self.text, end)) and (
            price := MONEY.match(self.text, joint.end())
        ):
            end, prices = price.end(), prices + 1
        is_one_each = count and prices > 1 and count_of(count[0]) == str(prices)
        return end if is_one_each and not self.per else 0

    def _follows_a_comma(self, name: str, comma: str) -> bool:
        """ "A throne, 500 gp" is priced. "It holds a rope, 500 gp and 20 sp" is a list."""
        if self.per or (self.previous and self.previous.by_comma):
            return True
        more = MONEY.match(self.text[self.end : self.end + 30].lstrip(", and"))
        is_listed = self.previous or VERBS.search(self.before) or more
        return not is_listed and (comma == ", " or is_valuable(name))

    def _goods(self) -> _Item | None:
        """ "Three 50 gp gems", or "200 gp worth of furs"."""
        if not (goods := GOODS.match(self.text, self.money.end(), self.last)):
            return None
        for word in reversed(list(WORD.finditer(self.text, *goods.span("name")))):
            name, of = self.text[goods.start("name") : word.end()], (goods["of"] or "").lower()
            is_a_place = of == "in " and not (is_plural(name) or name.endswith("ry"))
            if is_a_place or not SMALL.isdisjoint(name.lower().split()):
                continue
            if is_valuable(word[0]) or of == "worth of ":
                line, count = f"{name} worth {self.money[0]}", COUNT.search(self.before)
                if count and not of:
                    line = f"{count[1]} {line}{' each' * is_plural(name)}"
                    return _Item(self.first + count.start(), word.end(), line)
                return _Item(self.money.start(), word.end(), line)
        return None

    def _coins(self) -> _Item | None:
        text, line = self.text, self.money[0]
        is_alone = not (
            self.before.strip() or self.previous or MONEY.search(text, self.end, self.last)
        )
        if is_alone and FOR_SALE.match(text, self.end, self.last):
            return None
        if self.is_each and (holders := HOLDERS.search(self.before)):
            return _Item(self.money.start(), self.end, f"{holders[0]}{line} each")
        is_each = self.is_each or re.search(r"(?i)\beach\b", self.before)
        return _Item(self.money.start(), self.end, line + " each" * bool(is_each), is_coins=True)
