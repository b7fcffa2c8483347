"""Parting a line of gear into pieces, each about one thing or one sum."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from rules.coins import worth
from rules.readers.counts import take_charges
from rules.readers.hoards import words
from rules.readers.money import MONEY, coins_in
from rules.readers.neighbors import (
    by_name,
    contents_of,
    is_a_holder,
    is_one_name,
    is_whole,
    is_written_in,
    stands_alone,
)
from rules.readers.numbers import WORDS
from rules.readers.phrases import BRACKETED, COMMA, LONGEST_NAME, parted, tidy
from rules.readers.preview import MOST_REMARKS, quoted
from rules.readers.things import WRITING, Things
from rules.refusal import Refusal
from rules.valuables import SPELL_BOOK, head_noun

SEPARATOR = re.compile(
    rf"(?:{COMMA}|[;|•·]| / |(?<!\bft)(?<!\bvs)(?<!\blb)(?<!\bno)\.(?= [A-Z0-9]))"
    r"(?! ?[+-][0-9])(?: and )?"
)
JOINER = re.compile(r" (?:and|&|\+|with|containing|w/) |: ", re.IGNORECASE)
UNITS = re.compile(
    rf"{WORDS}|\b(?:days?|weeks?|charges?|left|long)\b|ft|feet|cn|lbs?|d(?=[0-9])", re.IGNORECASE
)
DEEPEST = 3
# A thing may have a count and a note or two.
MOST_PARTS = MOST_REMARKS * 4


@dataclass(frozen=True)
class Piece:
    text: str
    # How many sacks or quivers each hold this much.
    times: int = 1


def check_how_many(lines: Iterable[str]) -> None:
    """Every part is looked up several times, whether or not it turns out to be a thing."""
    if sum(len(SEPARATOR.findall(each)) + len(JOINER.findall(each)) for each in lines) > MOST_PARTS:
        raise Refusal(f"Paste at most {MOST_REMARKS} things at a time.")


def pieces_of(written: str, things: Things, times: int = 1, depth: int = 0) -> list[Piece]:
    pieces = []
    for text in (each for part in _listed(written, things) for each in _joined(part, things)):
        holder, inside = (depth < DEEPEST and _opened(text, things)) or (text, "")
        pieces.append(Piece(holder, times))
        if inside:
            each = times * _holders(holder, inside, things)
            pieces += pieces_of(tidy(words.EACH.sub("", inside)), things, each, depth + 1)
    return pieces


def _listed(written: str, things: Things) -> list[str]:
    """Commas part things, except in "Sacks, large", "Arrows, 20" and "Sword, notched"."""
    pieces: list[str] = []
    parts = parted(written, SEPARATOR)
    is_list = len(parts) > 2 and sum(stands_alone(part, things) for _, part in parts) > 1
    for lead, part in parts:
        if pieces and _goes_on(pieces[-1], lead, part, things, is_list=is_list):
            pieces[-1] += f", {part}"
        else:
            pieces.append(part)
    return pieces


def _goes_on(before: str, lead: str, part: str, things: Things, *, is_list: bool) -> bool:
    if is_written_in(before, lead, part, things):
        return True
    if len(before) >= LONGEST_NAME or MONEY.fullmatch(before):
        return False
    if not re.search(r"[^\W\dx]", UNITS.sub("", part)) or is_one_name(before, ", ", part, things):
        return True
    if MONEY.fullmatch(part):
        return _is_its_price(before, part, things)
    if lead.strip() not in (",", "|") or _has_a_thing(part, things):
        return False
    if _describes(part):
        return True
    if is_list or words.STARTS_A_THING.match(part):
        return False
    with things.preview.about(f"{before}, {part}"):
        choices = {"thing": "Another thing", "note": f"More about {quoted(before)}"}
        return things.preview.ask(f"What is {quoted(part)}?", choices) == "note"


def _joined(piece: str, things: Things) -> list[str]:
    """Both are things in "Short bow and 20 arrows" and "Pouch with 30 gp"."""
    pieces: list[str] = []
    for lead, part in by_name(parted(piece, JOINER), things):
        if pieces and not _is_apart(pieces[-1], lead, part, things):
            pieces[-1] += lead + part
        else:
            pieces.append(part)
    return pieces or [piece]


def _is_apart(before: str, lead: str, part: str, things: Things) -> bool:
    is_and = lead.strip().lower() in ("and", "&", "+")
    if len(before) >= LONGEST_NAME and not WRITING.fullmatch(before):
        return True
    if is_and and WRITING.fullmatch(before):
        return not is_written_in(before, lead, part, things)
    if WRITING.fullmatch(before + lead + part) or (is_and and words.ADJECTIVES.fullmatch(before)):
        return False
    if stands_alone(part, things):
        return True
    # "Sword of fire and ice" and "Helm, horned and visored" go on.
    is_ended = is_whole(before, things) and not re.search(r"(?:,| of )[^()]*$", before)
    is_ended = is_ended or bool(things.names.find(things.counted(before).name))
    return is_and and not _describes(part) and (is_ended or _has_a_thing(part, things))


def _has_a_thing(part: str, things: Things) -> bool:
    if words.DESCRIBES.match(part) and not things.knows(part):
        return False
    name = take_charges(part)[0]
    is_notable = head_noun(name) in words.MAGIC or is_a_holder(name) or SPELL_BOOK.search(name)
    is_precious = words.is_valuable(name) and not _describes(name)
    joined = (each for _, each in by_name(parted(part, JOINER), things))
    return bool(is_notable or is_precious) or any(stands_alone(each, things) for each in joined)


def _describes(part: str) -> bool:
    bare = BRACKETED.sub("", part)
    return bool(words.DESCRIBES.match(bare)) or all(
        words.ADJECTIVES.fullmatch(word) or words.QUALITIES.fullmatch(word)
        for word in bare.replace(" and ", " ").split()
    )


def _opened(text: str, things: Things) -> tuple[str, str] | None:
    """A holder, and what is in it."""
    found = contents_of(text, things)
    if not found and (money := MONEY.search(text)) and money.end() == len(text):
        holder = tidy(text[: money.start()])
        found = (holder, money[0]) if is_a_holder(holder) else None
    return None if found and _is_its_price(*found, things) else found


def _is_its_price(name: str, sum_: str, things: Things) -> bool:
    """A sum that is just what the thing before it costs may not be coins."""
    money, counted = MONEY.fullmatch(sum_), things.counted(name)
    if not money or not money["amount"].isdecimal() or not (gear := things.find(counted.name)):
        return False
    if len(money["amount"]) > len(str(gear.price)):
        return False
    if worth(coins_in(money, things.preview)) != gear.price:
        return False
    with things.preview.about(f"{name}, {sum_}"):
        choices = {"price": "Its price", "coins": "Coins"}
        return things.preview.ask(f"What is the {sum_}?", choices) == "price"


def _holders(holder: str, inside: str, things: Things) -> int:
    count = things.counted(holder).count
    if count is None or count == 1:
        return 1
    if not count or words.EACH.search(inside):
        return count
    with things.preview.about(f"{holder} ({inside})"):
        answer = things.preview.ask(
            "Is that in each, or in all?", {"each": "Each", "all": "In all"}
        )
    return count if answer == "each" else 1
