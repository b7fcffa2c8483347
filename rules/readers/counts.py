"""How many there are of a thing, whether that is written before its name or after."""

import re
from dataclasses import dataclass

from rules.readers.numbers import DICE, NUMBER, read_number
from rules.readers.phrases import tidy

MEASURE = r"['’\"%]|[ -]?(?:ft|feet|foot|inch(?:es)?|yards?|lbs?|pounds?|oz|cn|handed)\b"
AMOUNT = rf"(?:(?P<dice>{DICE})|(?P<count>{NUMBER}))"
BUNDLE = r"(?:sheaf|sheaves|(?:quiver|case|bundle|pack|box|bag|pouch|set)(?:e?s)?)"
SPAN_OF_FOOD = re.compile(
    rf"(?<![\w.])(?:[x×] ?)?(?P<count>{NUMBER}|an?)[ -]?(?:(?P<week>weeks?|wks?)|days?)\b"
    r"(?:['’]s?)?(?: worth)?(?: of)?",
    re.IGNORECASE,
)
FOOD = re.compile(r"\b(?:rations?|food|provisions)\b", re.IGNORECASE)
CHARGES = re.compile(
    rf"(?:\bwith )?(?<![\w/])(?P<count>{NUMBER})(?:(?: ?/ ?| of )[0-9]{{1,4}})? ?"
    r"(?:charges?|chgs?|uses?|doses?)\b(?! of)(?: left| remaining)?"
    rf"|charges: ?(?P<last>{NUMBER})",
    re.IGNORECASE,
)
FIRST = re.compile(
    rf"(?:[x×](?=[0-9]))?\(?{AMOUNT}(?!{MEASURE})"
    r"(?:\) ?| ?× ?| ?x | ?[|,;] ?(?=\D)| )(?=\S)(?:of )?",
    re.IGNORECASE,
)
IN_BUNDLES = re.compile(
    rf"(?:an? )?{BUNDLE} (?:of|with|w/) (?P<count>{NUMBER}) (?![pgesc]p\b)", re.IGNORECASE
)
# With a sign or a word, these can only be counts.
LAST = re.compile(
    rf"(?:(?<![^\W\d])(?:[x×*]|qty:?|quantity:?) ?|\b{BUNDLE} of ){AMOUNT}(?=$| ?[,;()\[\]|])"
    rf"|(?<=[(\[])(?P<left>{NUMBER}) ?(?:[x×]|left|remaining|flasks?|vials?|pcs)(?=[,;)\]])",
    re.IGNORECASE,
)
BARE = re.compile(
    rf"(?:(?<=[(\[])|(?<=[,:;|=–—] )|(?<=[,:;])(?<![0-9],)|(?<= - )|(?<=s ))(?P<count>{NUMBER})"
    r"(?:/[0-9]{1,4})?(?=$|[)\]]| \|| [(\[]|, )",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Counted:
    name: str
    count: int | None = None
    dice: str = ""
    # A number after the name, with nothing to say what it counts.
    is_bare: bool = False


def take_charges(text: str) -> tuple[str, int | None]:
    if not (found := CHARGES.search(text)):
        return text, None
    return _without(found), read_number(found["count"] or found["last"])


def take_count(text: str) -> Counted:
    """Both count in "2 quivers of 20 arrows", and in "2 × rations (1 week)"."""
    each = None
    if FOOD.search(text) and (span := SPAN_OF_FOOD.search(text)):
        days = 1 if span["count"].lower() in ("a", "an") else read_number(span["count"])
        text, each = _without(span), days * (7 if span["week"] else 1)
    counted = _counted(text)
    if bundled := IN_BUNDLES.match(counted.name):
        counted = Counted(counted.name[bundled.end() :], counted.count, counted.dice)
        each = read_number(bundled["count"])
    if each is None or counted.dice:
        return counted
    # In "7 rations (1 week)" the two say the same.
    times = 1 if counted.count in (None, each) else counted.count or 0
    return Counted(counted.name, each * times)


def _counted(text: str) -> Counted:
    if first := FIRST.match(text):
        return Counted(tidy(text[first.end() :]), *_amount(first))
    if (last := LAST.search(text)) and last.start():
        return Counted(_without(last), *_amount(last))
    # "(AC: 5)" counts nothing.
    if (bare := BARE.search(text)) and not re.search(r"\([^()]*: ?$", text[: bare.start()]):
        return Counted(_without(bare), read_number(bare["count"]), is_bare=True)
    return Counted(text)


def _amount(found: re.Match[str]) -> tuple[int | None, str]:
    written = found["count"] or found.groupdict().get("left")
    return read_number(written) if written else None, found["dice"] or ""


def _without(found: re.Match[str]) -> str:
    return tidy(f"{found.string[: found.start()]} {found.string[found.end() :]}")
