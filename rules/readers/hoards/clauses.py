"""Parting a description of treasure into clauses, each about one thing or one sum."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from rules.readers.counts import take_count
from rules.readers.hoards import words
from rules.readers.hoards.rolling import is_an_order
from rules.readers.hoards.sums import sum_in
from rules.readers.lines import LONGEST_LINE, Line
from rules.readers.money import MONEY, UNIT, with_units_last
from rules.readers.neighbors import by_name, contents_of, is_one_name, is_whole, is_written_in
from rules.readers.numbers import NUMBER, read_number
from rules.readers.phrases import BRACKETED, COMMA, masked, parted, tidy
from rules.readers.things import Things
from rules.valuables import head_noun

WRAPPED_AT = 40
DANGLING = re.compile(r"\b(?:an?|the|and|of|with|worth|in|for|at|contains?|containing|holds?)$")
# Stands in for each character of a sum, so that no comma or "and" inside it parts anything.
SUM = "\x01"
HOLDS = re.compile(r"contain|hold|(?<!along )with|full of", re.IGNORECASE)
SEPARATOR = re.compile(
    r",? (?:which |that )?(?:contain(?:s|ing)?|holds?|holding|(?:filled|stuffed) with|full of):? "
    rf"(?=(?:an?|the|his|her|some) |{SUM}|{NUMBER}|d[0-9])| with (?={SUM}+(?:$|[,;.]| and))"
    rf"|(?:{COMMA})(?! ?[+-][0-9])|; ?|[|•·]|(?<!\bvs)(?<!\bft)[.!?](?: |$)"
    rf"| (?:and|&|plus|as well as|along with)(?= )| \+(?= \D)",
    re.IGNORECASE,
)
AFTERTHOUGHT = re.compile(
    rf"(?:but |and )?(?:really|actually|secretly|cursed|fake)\b|[x×]? ?{NUMBER}$"
    rf"|{NUMBER} charges|{words.EACH.pattern}$|{words.IN_ALL.pattern}$"
    r"|[0-9]{1,3} ?%(?: chance)?$|(?:already )?(?:taken|looted|spent|sold)$"
    r"|[0-9]{1,4} ?(?:ft|feet|['’])(?: long)?(?=$| \()",
    re.IGNORECASE,
)
_PRICE = rf"{NUMBER}(?: ?{UNIT})?"
PRICES = re.compile(
    rf"(?<![\w,])(?P<count>{NUMBER}) (?P<name>[^\d,;:()]{{2,60}}?)(?:,? worth |: | \()"
    rf"(?P<prices>{_PRICE}(?:(?:, and |, | and | ?/ ?){_PRICE}){{1,20}})(?: respectively)?\)?",
    re.IGNORECASE,
)
PROSE = re.compile(rf"[a-z]{{3}}[.!?] [A-Z]|(?i:{words.VERB.pattern})")
LOT = re.compile(rf"({NUMBER}) ?(?:×|@|at|worth) ?(.+?)(?: each)?", re.IGNORECASE)


@dataclass(frozen=True)
class Clause:
    text: str
    # It names what the next clauses are kept in.
    holds: bool = False
    # What it is kept in.
    holder: str = ""
    # What it is listed under, as in "Gems: 50 gp, 100 gp".
    kind: str = ""
    # Coins are listed beside it, so a sum after a name may be more of them.
    is_among_coins: bool = False
    # It is in running text, and nothing in it or beside it speaks of treasure.
    is_scenery: bool = False
    sentence: int = 0
    # It is joined to something that is only there by chance.
    is_by_chance: bool = False

    @property
    def has_money(self) -> bool:
        return bool(MONEY.search(self.text))

    @property
    def is_coins(self) -> bool:
        return self.has_money and not tidy(MONEY.sub("", self.text))


def unwrapped(lines: list[Line], things: Things) -> Iterator[Line]:
    """A book's lines break in the middle of a sentence."""
    whole, last = None, ""
    for line in lines:
        if (
            whole
            and len(whole.text) < LONGEST_LINE
            and _runs_on(last, line, is_prose=whole.raw != last)
            and not _is_between_things(last, line.text, things)
        ):
            text = whole.text + (", " if last.endswith(",") else " ") + line.text
            whole = replace(whole, raw=text, cells=(text,), comment=whole.comment or line.comment)
        else:
            if whole:
                yield whole
            whole = line
        last = line.raw if len(line.cells) == 1 and not line.is_label else ""
    if whole:
        yield whole


def _runs_on(last: str, line: Line, *, is_prose: bool) -> bool:
    if not last or line.is_listed or line.is_after_gap or line.is_heading or len(line.cells) > 1:
        return False
    if DANGLING.search(last) or last.count("(") > last.count(")"):
        return True
    if re.match(r"(?:each|worth|apiece|and)\b", line.text):
        return True
    if last[-1].isdecimal() and re.match(UNIT, with_units_last(line.text)):
        return True
    is_open = not re.search(r"(?:[.;)]|[pgesc]p|each)$", last)
    goes_on = is_prose or line.text[0].islower() or last.endswith(",")
    return len(last) >= WRAPPED_AT and is_open and goes_on


def _is_between_things(last: str, following: str, things: Things) -> bool:
    """A list's line may be as long as a book's."""
    above = by_name(parted(last, SEPARATOR)[-2:], things)
    below = by_name(parted(following, SEPARATOR)[:2], things)
    if not above or not below or DANGLING.search(last) or last.count("(") > last.count(")"):
        return False
    end, start = above[-1][1], below[0][1]
    if below[0][0] or is_one_name(end, " ", start, things):
        return False
    return all(is_whole(each, things) for each in (end, start))


def clauses_of(text: str, things: Things) -> list[Clause]:
    clauses = []
    for clause in _clauses(PRICES.sub(_one_by_one, text), things):
        contents = _contents(clause.text) or _things_inside(clause.text, things)
        inside = _clauses(contents, things) if contents else [clause]
        clauses += [replace(each, sentence=clause.sentence) for each in inside]
    coins = {index for index, clause in enumerate(clauses) if clause.is_coins}
    is_prose = bool(PROSE.search(BRACKETED.sub("", text)))
    priced = {clause.sentence for clause in clauses if clause.has_money or clause.kind}
    return [
        replace(
            clause,
            is_among_coins=bool(coins & {index - 1, index + 1}),
            is_scenery=is_prose
            and clause.sentence not in priced
            and not words.CHANCE.search(clause.text)
            and not _is_a_thing(clause.text, things),
        )
        for index, clause in enumerate(clauses)
    ]


def _clauses(text: str, things: Things) -> list[Clause]:
    parts = parted(text, SEPARATOR, masked(MONEY.sub(lambda sum_: SUM * len(sum_[0]), text)))
    clauses: list[Clause] = []
    holder, kind, sentence = "", "", 0
    for (lead, part), (_, following) in pairwise([*parts, ("", "")]):
        if "." in lead:
            holder, kind, sentence = "", "", sentence + 1
        if listing := words.LISTING.match(part):
            kind, part = listing["kind"], part[listing.end() :]
        if clauses and HOLDS.search(lead):
            holder, clauses[-1] = clauses[-1].text, replace(clauses[-1], holds=True)
        elif clauses and not listing and _belongs(clauses[-1], lead, part, following, things):
            clauses[-1] = replace(clauses[-1], text=f"{clauses[-1].text}{_joint(lead)}{part}")
            continue
        is_by_chance = bool(clauses and "and" in lead and _is_by_chance(clauses[-1]))
        clauses.append(
            Clause(part, holder=holder, kind=kind, sentence=sentence, is_by_chance=is_by_chance)
        )
    return clauses


def _is_by_chance(clause: Clause) -> bool:
    return clause.is_by_chance or bool(words.CHANCE.match(clause.text))


def _joint(lead: str) -> str:
    return " and " if "and" in lead else ", "


def _one_by_one(found: re.Match[str]) -> str:
    """From "3 gems (10, 50 and 100 gp)"."""
    prices = re.split(r", and |, | and | ?/ ?", found["prices"])
    last = MONEY.fullmatch(prices[-1])
    if not last or len(prices) != read_number(found["count"]) or MONEY.match(found[0]):
        return found[0]
    priced = (each if MONEY.fullmatch(each) else f"{each} {last['unit']}" for each in prices)
    return "; ".join(f"1 {found['name']} ({each})" for each in priced)


def _contents(text: str) -> str:
    """What "Sack (30 gp, a ruby worth 50 gp)" and "10 gems (2 × 50 gp, 8 × 10 gp)" list."""
    inside = next((each for each in BRACKETED.finditer(text) if MONEY.search(each[1])), None)
    if not inside or inside.end() < len(text) or MONEY.search(text[: inside.start()]):
        return ""
    name, found = tidy(text[: inside.start()]), sum_in(inside[1])
    if words.is_only_a_container(name):
        return "" if found.is_each or (found.is_a_worth and found.leads) else inside[1]
    lots = [LOT.fullmatch(part) for part in re.split(r", | and ", inside[1])]
    kind = take_count(name).name
    return "; ".join(f"{lot[1]} {kind} ({lot[2]} each)" for lot in lots if lot) * all(lots)


def _things_inside(text: str, things: Things) -> str:
    """What "Quiver (20 arrows)" lists."""
    if MONEY.search(text) or not (found := contents_of(text, things)):
        return ""
    return "" if (things.counted(found[0]).count or 1) > 1 else "; ".join(found)


def _is_a_price(text: str) -> tuple[bool, bool]:
    """Whether it is a sum that names nothing, and whether its words say that it is a price."""
    if not MONEY.search(text) or (found := sum_in(text)).subject.strip("()"):
        return False, False
    says_so = found.is_a_worth or found.is_each or found.is_in_all
    return says_so or not BRACKETED.sub("", found.after).strip(") "), says_so


def _belongs(before: Clause, lead: str, text: str, following: str, things: Things) -> bool:
    """Whether `text` goes on about the same thing."""
    is_apart = bool(re.search(r"[.!?;]", lead))
    if is_an_order(before.text) or is_an_order(text):
        return not is_apart and is_an_order(f"{before.text}{_joint(lead)}{text}")
    if AFTERTHOUGHT.match(text):
        return not is_apart or not text[0].isdecimal()
    if is_written_in(before.text, lead, text, things):
        return True
    if not is_apart and is_one_name(before.text, _joint(lead), text, things):
        return True
    if words.TOTAL.match(text) and (before.has_money or is_apart):
        return False
    if before.has_money:
        # "Candelabra worth 500 gp, badly bent".
        is_aside = lead.strip() == "|" or (lead.strip() == "," and _describes(text, things))
        return is_aside and not MONEY.search(text)
    is_bare, says_so = _is_a_price(text)
    if is_bare:
        # With no space after it, a semicolon parts a spreadsheet's cells.
        return says_so or lead.strip() in (",", "|") or lead == ";"
    if is_apart:
        return False
    if words.VERB.search(before.text):
        return not MONEY.search(text)
    if "and" in lead and " with " in before.text and words.is_valuable(before.text):
        return not words.is_container(before.text)
    if words.STARTS_A_THING.match(text) or MONEY.match(text):
        return False
    if words.ADJECTIVES.fullmatch(before.text) or _describes(text, things):
        return True
    # "Old throne, elven work, 500 gp".
    return _is_a_price(following)[0] and not _is_a_thing(text, things)


def _name_in(text: str) -> str:
    return tidy(words.BEFORE_A_PRICE.sub("", MONEY.split(text)[0]).rstrip("( "))


def _describes(text: str, things: Things) -> bool:
    return bool(words.DESCRIBES.match(_name_in(text))) and not _is_a_thing(text, things)


def _is_a_thing(text: str, things: Things) -> bool:
    name = _name_in(text)
    noun = head_noun(name)
    is_precious = words.is_valuable(noun) and not words.PLACE.match(name)
    return is_precious or noun in words.MAGIC or things.knows(name)
