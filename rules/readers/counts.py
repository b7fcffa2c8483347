"""How many there are of a thing, whether that is written before its name or after."""

import re
from dataclasses import dataclass, replace

from rules.gear import Gear
from rules.nouns import is_plural
from rules.readers.money import MONEY
from rules.readers.numbers import DICE, NUMBER, read_number
from rules.readers.phrases import Index, tidy

MEASURE = r"['’\"%]|[ -]?(?:ft|feet|foot|inch(?:es)?|yards?|lbs?|pounds?|oz|cn|handed)\b"
AMOUNT = rf"(?:(?P<dice>{DICE})|(?P<count>{NUMBER}))"
BUNDLE = r"(?:sheaf|sheaves|(?:quiver|case|bundle|pack|box|bag|pouch|set)(?:e?s)?)"
SPAN_OF_FOOD = re.compile(
    rf"(?<![\w./])(?:[x×] ?)?(?P<count>{NUMBER}|an?)[ -]?(?:(?P<week>weeks?|wks?)|days?)\b"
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
CHARGED = re.compile(r"\b(?:wand|staff|rod)s?\b", re.IGNORECASE)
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
    rf"(?:(?<=[(\[])|(?<=[,:;|=–—] )|(?<=[,:;])(?<![0-9],)|(?<= - )|(?<=s )"
    rf"|(?<= )(?=[0-9]{{1,4}}/[0-9]))(?P<count>{NUMBER})"
    r"(?:/[0-9]{1,4})?(?=$|[)\]]| \|| [(\[]|, )",
    re.IGNORECASE,
)
# "(AC: 5)" and "AC 7 [12]" count nothing.
FIGURE = re.compile(r"(?:\([^()]*: ?|\bAC:? ?-?[0-9]{1,2} ?[(\[])$")
TIMES = re.compile(rf"[x×*] ?[0-9]|[0-9] ?[x×]|\b{BUNDLE} of ", re.IGNORECASE)
PACKED = re.compile(
    rf"(?:an? )?(?:(?P<pair>pairs?|couple|brace)|{BUNDLE}) of (?P<name>.+)", re.IGNORECASE
)
LENGTH = re.compile(
    r"\b(?P<feet>[1-9][0-9]?[05]0|50)[ -]?(?:['’′]|ft\b\.?|feet|foot)"
    r"(?: long| coil| length)?(?: of)?",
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


def count_gear(text: str, names: Index[Gear]) -> Counted:
    """As the equipment list counts it: by the torch, the arrow and the coil."""
    if names.find(text):
        return Counted(text)
    counted = take_count(text)
    if counted.dice or names.find(counted.name):
        return counted
    if inner := _unpacked(counted.name, names) or _multiplied(text, counted):
        times = 1 if counted.count is None else counted.count
        return replace(inner, count=times * (inner.count or 0))
    name, _, last = text.rpartition(" ")
    if counted.count is None and re.fullmatch("[0-9]{1,4}", last) and names.find(name):
        return Counted(name, int(last), is_bare=True)
    return counted


def names_several(name: str) -> bool:
    return is_plural(re.split(r" of |[,(]", name.lower())[0].strip())


def _unpacked(name: str, names: Index[Gear]) -> Counted | None:
    """What one "bundle of torches", "pair of daggers" or "100' rope" comes to."""
    if length := LENGTH.search(name):
        rest = _without(length)
        gear = names.find(rest) or names.find(re.split(r"[,(]", rest)[0])
        if gear and gear == names.find("rope"):
            return Counted(rest, int(length["feet"]) // 50)
    if (packed := PACKED.fullmatch(name)) and (gear := names.find(packed["name"])):
        # A pair of boots is one thing.
        each = (1 if gear.name.endswith("s") else 2) if packed["pair"] else gear.bundle
        return Counted(packed["name"], each) if each > 1 else None
    if packed and (inside := _counted(packed["name"])).count and names.find(inside.name):
        return Counted(inside.name, inside.count)
    return None


def _multiplied(text: str, first: Counted) -> Counted | None:
    """The other count in "2 × 6 torches" and "Torches (6) x2"."""
    if first.count is None or not TIMES.search(text) or MONEY.match(first.name):
        return None
    second = take_count(first.name)
    is_a_count = not second.is_bare or (names_several(second.name) and second.count != first.count)
    is_charged = second.is_bare and CHARGED.search(second.name)
    if second.count is None or is_charged or not is_a_count:
        return None
    return Counted(second.name, second.count)


def _counted(text: str) -> Counted:
    if first := FIRST.match(text):
        return Counted(tidy(text[first.end() :]), *_amount(first))
    if (last := LAST.search(text)) and last.start():
        return Counted(_without(last), *_amount(last))
    if (bare := BARE.search(text)) and not FIGURE.search(text[: bare.start()]):
        return Counted(_without(bare), read_number(bare["count"]), is_bare=True)
    return Counted(text)


def _amount(found: re.Match[str]) -> tuple[int | None, str]:
    written = found["count"] or found.groupdict().get("left")
    return read_number(written) if written else None, found["dice"] or ""


def _without(found: re.Match[str]) -> str:
    return tidy(f"{found.string[: found.start()]} {found.string[found.end() :]}")
