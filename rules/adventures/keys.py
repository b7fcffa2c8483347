"""Lines that may begin a room: a key such as 3, 3a, B2, 16-17 or 0304, and how it is set."""

import re
from dataclasses import dataclass
from enum import IntEnum

from rules.adventures.lines import UNMARKED, Line, unmarked

LONGEST_TITLE = 80
MOST_WORDS_IN_A_GUESS = 4
# A module may skip a few numbers.
WIDEST_GAP = 3

KEY = (
    r"[0-9]{2}\.?[0-9]{2}|[0-9]{1,2}\.[0-9]{1,2}[a-z]?"
    r"|(?:[A-Z]{1,2}-?)?[0-9]{1,3}(?:\.?[a-z]|[A-Z])?"
    r"(?:(?: ?[-–—&/] ?| and )[A-Z]?[0-9]{1,3}[a-zA-Z]?)?"
)
WORD = r"(?i:(?:room|area|location|cave|chamber|cell|site)s?|hex(?:es)?|key|no\.)"
_END = r"(?![\w'’%+]|[,.:/][0-9]|-\w)"
KEYED = re.compile(
    rf"(?:(?P<word>{WORD}) ?#?|[#(\[])?(?P<key>{KEY}|[A-Z](?=[.:)]))"
    rf"{_END}(?P<mark>\\?[.:)\]]{{1,2}}| ?[-–—|](?= |$|[A-Z]))? *(?P<rest>.*)"
)
BOLD = re.compile(r"(?:[-*+] )?(\*\*\*?|__)(?P<inside>.{1,120}?)\1(?P<rest>.*)")
TITLED = re.compile(
    r"(?P<mark>\*\*|__?|\*)(?P<bold>[^*_]{2,80}?)[.:]?(?P=mark)"
    r"(?:[.:]| ?[-–—]|$|(?<=[.:]\*)|(?<=[.:]\*\*)) *"
    r"|(?P<caps>[A-Z][A-Z'’ ,&-]{3,60}?)(?:[.:]| [-–—]|$| (?=[A-Z][a-z]|A [a-z])) *"
    r"|(?P<plain>[A-Z][^.:!?*]{1,50}?)(?::| [-–—]) +"
)
# "Eelmarket (Village)", alone on its line.
WITH_A_KIND = re.compile(r"[A-Z][\w'’ -]{2,30} \([A-Za-z][a-zA-Z, ]{2,20}\)")
PARTS = re.compile(r"([A-Z]*)-?([0-9]*)\.?([a-zA-Z]?)(?:\D+([0-9]+)([a-zA-Z]?))?")
# "4, 5, 6. Cells".
SEVERAL = re.compile(r"[0-9]{1,3}(?:, [0-9]{1,3}){1,9}(?:,? (?:and|&) [0-9]{1,3})?(?=[.:] )")


class Style(IntEnum):
    """The later, the surer."""

    BARE = 0
    WORDED = 1
    BOLD = 2
    HEADING = 3


@dataclass(frozen=True)
class Key:
    text: str
    prefix: str
    first: int
    letter: str
    # The 17 of "16-17", or the 3 of "1.3".
    second: int | None

    @classmethod
    def read(cls, text: str) -> "Key":
        text = re.sub(r" ?[-–—] ?", "-", text).replace(" and ", " & ")
        if text.isalpha():
            return cls(text, "lettered", ord(text) - ord("A") + 1, "", None)
        found = PARTS.match(text.replace(".", " ", 1) if re.match(r"\d+\.\d", text) else text)
        assert found
        second = int(found[4]) if found[4] else None
        return cls(text, found[1], int(found[2]), (found[3] or found[5] or "").lower(), second)

    @property
    def is_hex(self) -> bool:
        return are_hexes([self.text])

    @property
    def order(self) -> tuple[str, int, int, str]:
        return self.prefix, self.first, self.second or 0, self.letter

    def step_from(self, last: "Key") -> int | None:
        """How many keys are skipped between the two, if this one can come next at all."""
        if self.is_hex or last.is_hex:
            return 0 if self.is_hex and last.is_hex and self.text != last.text else None
        if self.prefix != last.prefix:
            return 0 if self.first == 1 and last.prefix and self.prefix > last.prefix else None
        if self.first == last.first:
            return 0 if self.order > last.order else None
        ends = {last.first, max(last.first, last.second or 0)}
        gaps = [self.first - end - 1 for end in ends if 0 < self.first - end <= WIDEST_GAP + 1]
        return min(gaps, default=None)


def are_hexes(keys: list[str]) -> bool:
    return bool(keys) and all(re.fullmatch(r"[0-9]{2}\.?[0-9]{2}", key) for key in keys)


def comes_before(number: str, other: str) -> bool:
    """False if either is not a key at all."""
    are_keys = re.fullmatch(KEY, number) and re.fullmatch(KEY, other)
    return bool(are_keys) and Key.read(number).order < Key.read(other).order


def adjoin(number: str, other: str) -> bool:
    """Whether one is a lettered part of the other, as 2a is of 2."""
    whole, part = sorted((number, other), key=len)
    return bool(re.fullmatch(rf"{re.escape(whole)}(?<=[0-9])\.?[a-zA-Z]", part))


@dataclass(frozen=True)
class Opening:
    """The first line of what may be a room."""

    line: int
    style: Style
    key: Key
    # What stood after the key, such as a full stop.
    mark: str
    title: str
    rest: str
    # Its heading's depth, or how far it is indented.
    depth: int = 0


def opening_in(line: Line, number: int) -> Opening | None:
    if line.is_verbatim or line.names_a_level:
        return None
    text, indent = line.text.lstrip(), len(line.text) - len(line.text.lstrip())
    if 0 < line.depth < UNMARKED:
        return _set_apart(number, Style.HEADING, line.words, "", line.depth)
    if bold := BOLD.fullmatch(text):
        return _set_apart(number, Style.BOLD, unmarked(bold["inside"]), bold["rest"], indent)
    found = KEYED.fullmatch(_as_a_span(text))
    if not found or found["key"].isalpha() or not _may_start_a_room(found):
        return None
    style = Style.WORDED if found["word"] else Style.BARE
    mark = (found["mark"] or "").strip("\\ ")
    return Opening(number, style, Key.read(found["key"]), mark, *_titled(found["rest"]), indent)


def _as_a_span(text: str) -> str:
    if not (several := SEVERAL.match(text)):
        return text
    first, *_, last = numbers = [int(each) for each in re.findall("[0-9]+", several[0])]
    is_a_span = numbers == list(range(first, last + 1))
    return f"{first}-{last}{text[several.end() :]}" if is_a_span else text


def _may_start_a_room(found: re.Match[str]) -> bool:
    """Not "3 orcs", "Room 3 is empty", a page's number, or a wrapped line that starts "#12"."""
    rest = found["rest"].lstrip("*_“\"'‘([")
    if not rest:
        return bool(found["word"] or found["mark"]) and found[0][0] != "#"
    return not rest[0].islower() and (rest[0].isalpha() or bool(found["mark"]))


def _set_apart(number: int, style: Style, words: str, after: str, depth: int) -> Opening | None:
    if not (found := KEYED.fullmatch(_as_a_span(words))):
        return None
    title = found["rest"].strip(" .:")
    is_a_count = title[:1].islower() or (title and re.match(r" ?[a-z,(]", after))
    if is_a_count and not (found["mark"] or found["word"]):
        return None
    rest = after.lstrip(" .:)–—").removeprefix("- ")
    if len(title) > LONGEST_TITLE:
        title, rest = "", f"{found['rest']} {rest}"
    title, rest = (title, rest) if title else _titled(rest)
    return Opening(number, style, Key.read(found["key"]), found["mark"] or "", title, rest, depth)


def _titled(text: str) -> tuple[str, str]:
    """A title that is set apart is taken out. One that is only the first sentence also stays."""
    if (found := TITLED.match(text)) and len(found[0].split()) <= 8:
        return unmarked(found["bold"] or found["caps"] or found["plain"]), text[found.end() :]
    if WITH_A_KIND.fullmatch(text) and len(text.partition("(")[0].split()) <= MOST_WORDS_IN_A_GUESS:
        return text, ""
    sentence, stop, _ = unmarked(text[:200]).partition(".")
    is_brief = len(sentence.split()) <= MOST_WORDS_IN_A_GUESS and sentence[:1].isupper()
    if not is_brief or re.search(r"[0-9,!?(]| (?:is|are|has|have)\b", sentence):
        return "", text
    is_alone = not stop and len(text) < 32
    return (sentence, "") if is_alone else (sentence if stop else "", text)
