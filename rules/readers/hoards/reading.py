"""A hoard: its coins, its valuables and the rest."""

import re
from dataclasses import replace

from rules.catalog import Catalog
from rules.coins import COPPER, MOST_COINS, add_coins, describe_coins, describe_price, worth
from rules.dice import Dice
from rules.nouns import singular
from rules.readers.counts import Counted
from rules.readers.hoards import doubts, words
from rules.readers.hoards.clauses import Clause, clauses_of, unwrapped
from rules.readers.hoards.columns import COLUMNS, as_a_clause
from rules.readers.hoards.rolling import Order, is_an_order, orders_in
from rules.readers.hoards.secrets import disguised, take_secret
from rules.readers.hoards.sums import (
    BOTH,
    COINS,
    NEITHER,
    WORTH,
    Sum,
    meaning_of,
    named_by,
    only_sum,
)
from rules.readers.lines import read_lines
from rules.readers.money import MONEY, coins_in, roll_amount, with_units_last
from rules.readers.neighbors import is_whole
from rules.readers.numbers import NUMBER, read_number
from rules.readers.phrases import BRACKETED, shortened
from rules.readers.preview import Preview, Remark, quoted
from rules.readers.things import MOST_OF_ONE, GearLine, Things, without_article
from rules.refusal import Refusal
from rules.treasure_types import Find, Roller

MOST_WORDS_IN_A_NAME = 10
COUNT_AFTER = re.compile(rf"(?:\(?[x×] ?|\()({NUMBER})\)?", re.IGNORECASE)
ROLLED_LATER = "Its dice are rolled when it is saved."


def read_find(
    text: str,
    catalog: Catalog,
    preview: Preview,
    dice: Dice | None = None,
    *,
    in_play: bool = False,
) -> Find:
    """With no `dice`, whatever has to be rolled for is left out, and the preview says so."""
    find, things = Find(xp_percent=catalog.rules.treasure_xp), Things(catalog, preview, dice)
    lines = read_lines(text, preview)
    is_a_table = any(header and header.delimiter for header in map(COLUMNS.header, lines))
    for row in COLUMNS.rows(lines if is_a_table else list(unwrapped(lines, things)), preview):
        if row.fault:
            preview.fault(row.fault, row.line.text)
            continue
        written = with_units_last(as_a_clause(row) if row.values else row.line.item)
        is_label = row.line.is_label or row.is_above_header or words.is_a_label(written)
        is_one_thing = is_an_order(written) or things.is_magic(written)
        if not written or (is_label and not is_one_thing and not MONEY.search(written)):
            preview.pass_over(row.line.text)
            continue
        for clause in (
            [Clause(written)] if row.values or is_one_thing else clauses_of(written, things)
        ):
            with preview.about(clause.text) as remark:
                _Entry(clause, row.line.comment, remark, things, find, in_play).read()
    is_unrolled = any(remark.caution == ROLLED_LATER for remark in preview.remarks)
    preview.summary = f"{find.xp:,} XP" + ", and more to be rolled" * is_unrolled
    return find


class _Entry:
    """One clause, on its way into a find."""

    def __init__(
        self,
        clause: Clause,
        comment: str,
        remark: Remark,
        things: Things,
        find: Find,
        in_play: bool,
    ) -> None:
        self.in_play = in_play
        self.clause, self.remark, self.things, self.find = clause, remark, things, find
        self.preview, self.dice = things.preview, things.dice
        self.text, self.truth, self.note = take_secret(clause.text, comment)

    def read(self) -> None:
        if orders := orders_in(self.text):
            self._roll(orders)
            return
        if self.things.is_magic(self.text):
            self._add_thing(without_article(self.text))
            return
        there = doubts.if_it_is_there(
            self.text, self.preview, is_by_chance=self.clause.is_by_chance
        )
        self.text = doubts.as_coins(there, self.preview)
        if not self.text:
            self.remark.aside = "Left out"
        elif words.EXPERIENCE.fullmatch(self.text) or words.TOTAL.fullmatch(self.text):
            self.remark.aside = "Not treasure"
        elif MONEY.search(self.text):
            self._read_sum(only_sum(self.text))
        elif self.clause.holds:
            self.remark.aside = "Where it is kept"
            self._mention_the_rest()
        else:
            self._add_unpriced()

    def _roll(self, orders: list[Order]) -> None:
        if self.dice:
            for order in orders:
                rolled = order.roll(Roller(self.things.catalog, self.dice))
                self.find.coins = add_coins(self.find.coins, rolled.coins)
                for line in rolled.things:
                    self._add(line)
        else:
            self.remark.caution = ROLLED_LATER
        self.remark.understood = ", ".join(map(str, orders))

    def _read_sum(self, found: Sum) -> None:
        coins: dict[str, int] = {}
        for money in found.amounts:
            coins = add_coins(coins, coins_in(money, self.preview, self.dice))
            self._expect_dice(money["dice"])
        if found.is_a_total and (self.find.copper or ":" in self.text):
            self._check_total(worth(coins))
            return
        is_gear = is_whole(found.subject, self.things)
        meaning, name = meaning_of(
            found, self.preview, among_coins=self.clause.is_among_coins, is_gear=is_gear
        )
        if meaning == COINS and found.leads and words.is_valuable(self.clause.kind):
            meaning, name = WORTH, f"{name} {self.clause.kind}".strip()
        if meaning == COINS and not doubts.are_real(self.text, self.truth, self.preview):
            meaning = NEITHER
        if meaning in (COINS, BOTH):
            self._add_coins(found, doubts.paid_in(coins, found.object))
        if meaning == BOTH:
            self._add(self.things.read(without_article(name)))
        elif meaning == WORTH:
            self._add_valuable(found, without_article(name), worth(coins))
        elif meaning == NEITHER:
            self.remark.aside = "Left out"
        if self.remark.understood and meaning != BOTH:
            self._mention_the_rest()

    def _expect_dice(self, written: str | None) -> None:
        if written and not self.dice:
            self.remark.caution = ROLLED_LATER

    @property
    def _is_unrolled(self) -> bool:
        return self.remark.caution == ROLLED_LATER

    def _mention_the_rest(self) -> None:
        """Most words around a sum are only color, but some name a thing."""
        kept = f"{self.remark.understood} {self.remark.secret}".lower()
        nouns = set(map(singular, re.findall(r"\w+", kept)))
        rest = (word for word in words.notable_in(self.text) if word not in nouns)
        if (word := next(rest, "")) and not self.remark.caution and "…" not in kept:
            self.remark.caution = f"The {word} is not kept. To keep it, give it a line."

    def _check_total(self, copper: int) -> None:
        self.remark.aside = "A total, which is not counted again"
        if abs(copper - self.find.copper) >= COPPER["gp"]:
            self.remark.caution = f"What is above it comes to {describe_price(self.find.copper)}."

    def _add_coins(self, found: Sum, coins: dict[str, int]) -> None:
        times, holder = 1, self.clause.holder or found.before
        if found.is_each or words.EACH.search(holder) or found.before.rstrip().endswith("×"):
            stated = re.search(rf"(?<![\w#])({NUMBER})\b", holder, re.IGNORECASE)
            times = read_number(stated[1]) if stated else self._how_many()
        elif (holders := self._holders(holder)) > 1 and not found.is_in_all:
            times = {"each": holders, "all": 1}.get(self._each_or_all(found), 0)
        coins = {coin: count * times for coin, count in coins.items()}
        self.find.coins = add_coins(self.find.coins, coins)
        unrolled = found.written + (f" × {times}" if times > 1 else "")
        self.remark.understood = unrolled if self._is_unrolled else describe_coins(coins)

    def _holders(self, holder: str) -> int:
        counted = self.things.counted(words.HAVING.split(holder)[0].rstrip("(: "))
        return (counted.count or 1) if words.is_container(counted.name) else 1

    def _how_many(self) -> int:
        answer = self.preview.ask("It says “each”. How many are there?")
        return read_number(answer) if answer else 0

    def _add_valuable(self, found: Sum, name: str, price: int) -> None:
        if price > MOST_COINS:
            raise Refusal(f"The highest price is {describe_price(MOST_COINS)}.")
        counted = self.things.counted(name)
        if counted.count is None and (after := COUNT_AFTER.fullmatch(found.object)):
            counted = Counted(name, read_number(after[1]))
        count = self._count(found, counted)
        is_each = found.is_each or found.leads or (count == 1 and not counted.dice)
        per = "each" if is_each else "all" if found.is_in_all else self._each_or_all(found)
        if self.remark.is_unsettled:
            return
        if per == "all":
            self._add(GearLine(shortened(f"{count} {counted.name}"), min(count, 1), price=price))
        else:
            line = self.things.read(counted.name, is_counted=True)
            self._add(replace(line, quantity=count, price=price))
        if self._is_unrolled:
            self.remark.understood = name
            self.remark.aside = found.written + (" in all" if per == "all" else " each")

    def _each_or_all(self, found: Sum) -> str:
        question = f"Is that {found.written} each, or in all?"
        return self.preview.ask(question, {"each": "Each", "all": "In all"})

    def _count(self, found: Sum, counted: Counted) -> int:
        if counted.dice:
            self._expect_dice(counted.dice)
            count = roll_amount(counted.dice, self.dice) or 0
        elif counted.count is None:
            count = self._how_many() if found.is_each else 1
        else:
            count = counted.count
        if count > MOST_OF_ONE or counted.count == 0:
            raise Refusal(f"A stack holds from 1 to {MOST_OF_ONE:,}.")
        return count

    def _add_unpriced(self) -> None:
        label, colon, rest = self.text.partition(": ")
        is_labeled = colon and (words.LABEL.fullmatch(label) or words.PLACE.match(label))
        name = rest if is_labeled else self.text
        if not any(map(str.isalpha, name)):
            raise Refusal("That is a number, with no name or coin.")
        if words.NOTHING.fullmatch(name):
            self.remark.aside = "Not treasure"
            return
        if orders := orders_in(name):
            self._roll(orders)
            return
        if words.PRICE_WITH_NO_COIN.search(name):
            raise Refusal("Its worth needs a coin, such as gp.")
        bare = BRACKETED.sub("", name)
        is_long = len(bare.split()) > MOST_WORDS_IN_A_NAME
        if self.clause.is_scenery or is_long or words.VERB.search(bare):
            name = named if words.STARTS_A_THING.match(named := named_by(name)) else name
            choices = {"out": "Leave it out", "in": f"Keep {quoted(name)}"}
            if self.preview.ask("It reads as a description.", choices, usual="out") == "out":
                self.remark.caution = "Left out."
                return
        if doubts.LIKE_COINS.search(name) and not self.remark.questions:
            self.remark.caution = "Not counted as coins. Write a sum, such as 500 gp."
        self._add_thing(without_article(name))

    def _add_thing(self, name: str) -> None:
        self._expect_dice(self.things.counted(name).dice)
        self._add(self.things.likened(self.things.read(name)))
        if self._is_unrolled:
            self.remark.understood, self.remark.aside = name, ""

    def _add(self, line: GearLine) -> None:
        if self.dice:
            line = Roller(self.things.catalog, self.dice).completed(line)
        line = disguised(line, self.text, self.truth, self.note, self.things, in_play=self.in_play)
        remark = self.remark
        remark.secret = line.true_name
        if not line.quantity:
            remark.aside = "None, so it is left out"
            return
        self.find.things.append(line)
        remark.understood = " and ".join(filter(None, (remark.understood, line.stack)))
        remark.aside = " · ".join(filter(None, (line.details, "no XP" * (not line.price))))
