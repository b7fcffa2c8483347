"""Whether a sum of money in a clause is coins, or what something is worth."""

import re
from dataclasses import dataclass, replace

from rules.coins import worth
from rules.readers.counts import take_count
from rules.readers.hoards import words
from rules.readers.money import MONEY, PLACING, coins_in
from rules.readers.numbers import DICE, NUMBER
from rules.readers.phrases import BRACKETED, tidy
from rules.readers.preview import Preview, quoted
from rules.refusal import Refusal

COINS, WORTH, BOTH, NEITHER = "coins", "worth", "both", "neither"
ONLY_A_COUNT = re.compile(rf"\(?(?:an?|the|{NUMBER}|{DICE})\)?(?: ?[x×])?", re.IGNORECASE)
OWNED = re.compile(rf"\b(?:{words.HAS}) (?P<count>{ONLY_A_COUNT.pattern}) $", re.IGNORECASE)
ROUGHLY = re.compile(r"\b(?:about|around|roughly|some|another|also|only|just|loose)$", re.I)
IN_GOODS = re.compile(r"(?:worth of|worth in|in|of) (?P<goods>.+)", re.IGNORECASE)
ABOUT_COINS = re.compile(
    rf"(?:{PLACING}|with|coins?|reward|bounty|each|spill\w*|\w+ed (?:{PLACING}))\b", re.IGNORECASE
)


@dataclass(frozen=True)
class Sum:
    """A sum, such as "12 gp 5 sp", and the words on either side of it."""

    before: str
    amounts: tuple[re.Match[str], ...]
    after: str

    @property
    def written(self) -> str:
        return ", ".join(money[0] for money in self.amounts)

    @property
    def copper(self) -> int:
        """Of as much as can be read without dice or a question."""
        with (unasked := Preview()).about(self.written):
            return sum(worth(coins_in(money, unasked)) for money in self.amounts)
        return 0

    @property
    def is_each(self) -> bool:
        return bool(words.EACH.search(f"{self.before} {self.after[:24]}"))

    @property
    def is_in_all(self) -> bool:
        return not self.is_each and bool(words.IN_ALL.search(f"{self.before} {self.after[:30]}"))

    @property
    def is_a_worth(self) -> bool:
        lead = words.BEFORE_A_PRICE.search(self.before)
        return bool(lead and words.WORTH.search(lead[0]))

    @property
    def is_a_total(self) -> bool:
        return bool(words.TOTAL.fullmatch(words.WORTH.sub("", self.before)))

    @property
    def leads(self) -> bool:
        """As in "three 50 gp gems", where it is the price of one."""
        return not self.subject or bool(ONLY_A_COUNT.fullmatch(self.subject))

    @property
    def subject(self) -> str:
        """What the words before it name."""
        text = words.BEFORE_A_PRICE.sub("", self.before)
        if text.count("(") + text.count("[") > text.count(")") + text.count("]"):
            text += ")"
        return tidy(ROUGHLY.sub("", tidy(text)))

    @property
    def object(self) -> str:
        """What the words after it name."""
        return tidy(words.IN_ALL.sub("", words.EACH.sub("", self.after)).lstrip(")] "))


def sum_in(text: str) -> Sum:
    """The first, with any coins that follow it directly."""
    first, *rest = MONEY.finditer(text)
    amounts = [first]
    for money in rest:
        if text[amounts[-1].end() : money.start()].strip(" ,+/") not in ("", "and"):
            break
        amounts.append(money)
    return Sum(text[: first.start()], tuple(amounts), text[amounts[-1].end() :])


def only_sum(text: str) -> Sum:
    """A second may only say the first again, as in "300 sp (30 gp)"."""
    found = sum_in(text)
    # Who has it is no part of "the chief has a 50 gp gem".
    if found.object and (owned := OWNED.search(found.before)):
        found = replace(found, before=owned["count"])
    if not MONEY.search(found.after):
        return found
    again = sum_in(found.after)
    is_restated = (
        found.copper == again.copper
        or again.is_in_all
        or (found.is_each and not re.search(r"\w", again.subject))
    )
    if not is_restated or MONEY.search(again.after):
        raise Refusal("It has two sums. Give each thing a line, with one price.")
    return replace(found, after=" each" * found.is_each)


def meaning_of(
    found: Sum, preview: Preview, *, among_coins: bool, is_gear: bool
) -> tuple[str, str]:
    """What the sum is, and the name of anything that goes with it, with its count."""
    subject = found.subject
    if found.leads:
        return _before_its_name(found, preview)
    name = named_by(subject)
    if found.is_a_worth:
        # "They can be sold for 50 gp" names nothing.
        return _ask(found, name, preview) if words.VERB.match(name) else WORTH, name
    if words.HEDGE.search(subject):
        return _ask(found, name, preview), name
    goods = name.removesuffix(" of")
    if goods != name and words.is_valuable(goods) and not words.is_container(goods):
        return WORTH, goods
    mark = found.before.rstrip()[-1]
    if _is_where_coins_are(subject, mark):
        return COINS, ""
    is_plain = words.VERB.search(subject) is None and not words.is_container(name)
    # The sum in "dagger, 30 gp" may be coins, and "4 bandits, 5 gp each" may carry theirs.
    is_carried = found.is_each and mark in ",:" and not (is_gear or _is_goods(name))
    if is_carried or (is_gear and mark == "," and not found.is_each):
        return _ask(found, name, preview), name
    if is_plain and (found.is_each or words.is_valuable(name)):
        return WORTH, name
    if not is_plain and words.is_valuable(name) and mark in "([,":
        return WORTH, name
    is_tagged = mark in "([–—-|=" or (mark == "," and not among_coins)
    if is_plain and (is_tagged or (mark.isalpha() and len(name.split()) <= 3)):
        return WORTH, name
    return _ask(found, name, preview), name


def _is_goods(name: str) -> bool:
    return words.is_valuable(take_count(name).name) or " of " in name


def named_by(subject: str) -> str:
    """The last thing that a sentence speaks of: the torc that "the chief wears"."""
    *_, last = re.split(rf"\b(?:{words.HAS}|wearing|carrying)\b(?=.*\w)", subject, flags=re.I)
    label, colon, rest = last.partition(": ")
    if colon and (words.LABEL.fullmatch(label) or words.STARTS_A_THING.match(rest)):
        return tidy(rest)
    return tidy(last)


def _is_where_coins_are(subject: str, mark: str) -> bool:
    if words.LABEL.fullmatch(subject) or re.search(rf"(?:{words.HAVING.pattern})$", subject, re.I):
        return True
    if words.PLACE.match(subject):
        return not words.VERB.search(subject) and (mark == ":" or "," not in subject)
    return words.is_only_a_container(subject) and mark != ","


def _before_its_name(found: Sum, preview: Preview) -> tuple[str, str]:
    name, count = found.object, found.subject.strip("x× ")
    if not name:
        return COINS, count
    if goods := IN_GOODS.fullmatch(name):
        is_goods = words.is_valuable(goods["goods"]) and not words.STARTS_A_THING.match(goods[1])
        is_coins = re.search(r"\b(?:coins?|pieces|gold|silver|copper)$", name, re.IGNORECASE)
        if (is_goods or name.lower().startswith("worth")) and not is_coins:
            return WORTH, goods["goods"]
        return COINS, ""
    if ABOUT_COINS.match(name) or words.VERB.match(name) or not BRACKETED.sub("", name):
        return COINS, ""
    if count or words.is_valuable(name):
        return WORTH, f"{count} {name}".strip()
    return _ask(found, name, preview), name


def _ask(found: Sum, name: str, preview: Preview) -> str:
    choices = {
        WORTH: f"The worth of {quoted(name)}",
        COINS: "Coins",
        BOTH: "Coins, and the thing too",
        NEITHER: "Not treasure",
    }
    return preview.ask(f"What is the {found.written}?", choices)
