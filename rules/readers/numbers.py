"""Numbers in digits or words, and ranges of them."""

import re
from dataclasses import dataclass

from rules.notation import MOST_SIDES
from rules.refusal import Refusal
from rules.typed import DASHES, plain

SMALL = """one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen"""
TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
VALUES = {word: n for n, word in enumerate(SMALL.split(), 1)} | {
    word: n * 10 for n, word in enumerate(TENS.split(), 2)
}
SCALES = {"dozen": 12, "score": 20, "hundred": 100, "thousand": 1000, "million": 1_000_000}
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")

_VALUE, _SCALE = "|".join(VALUES), "|".join(SCALES)
_UNDER_100 = rf"(?:(?:{'|'.join(TENS.split())})[ -](?:{'|'.join(SMALL.split()[:9])})|{_VALUE})\b"
WORDS = (
    rf"\b(?!score)(?:(?:half an? |a half[ -]|half[ -])dozen\b|"
    rf"(?:(?:an? |{_UNDER_100} )?(?:{_SCALE})\b(?:(?: and)? {_UNDER_100})?"
    rf"(?: (?:{_SCALE})\b(?:(?: and)? {_UNDER_100})?){{0,2}})|{_UNDER_100})"
)
DIGITS = r"[0-9]{1,3}(?:[,'’][0-9]{3}){1,3}(?![0-9])|[0-9]{1,10}(?![0-9])"
# A whole number. A spreadsheet may add ".0".
NUMBER = rf"(?:(?:{DIGITS})(?:\.00?(?![0-9])| (?:{_SCALE})\b)?|{WORDS})"
# In prose, a "!" that ends a sentence is only an exclamation.
EXPLODES = r"(?:!(?= ?[-+–−x×*] ?[0-9]| ?(?-i:[a-z])))?"
# A number that dice will settle: 2d6 × 100, or 10-60.
DICE = (
    rf"(?:[0-9]{{0,3}}d(?:[0-9]{{1,4}}|%){EXPLODES}"
    r"(?: ?[+–−-] ?[0-9]{0,3}d?[0-9]{1,3}(?![0-9]))?"
    rf"|(?:{DIGITS})[–-](?:{DIGITS}))(?: ?[x×*] ?(?:{DIGITS}))?"
)

_END = r"-?[0-9]{1,4}(?![0-9])"
SPAN = re.compile(
    rf"(?:(?P<sign>[<>]=?|[≤≥]|up to|under|over) ?)?(?P<low>{_END})(?:\.0\b)?"
    rf"(?: ?(?:--?|to|\.\.) ?(?P<high>{_END})(?!d[0-9])"
    r"|(?P<up>\+| ?(?:or|and|&) (?:more|higher|above|greater|over|up|better)\b)"
    r"|(?P<down>-(?= |$)| ?(?:or|and|&) (?:less|lower|below|fewer|under|worse)\b))?",
    re.IGNORECASE,
)
# The end of a range that has none, such as 10+.
OPEN = MOST_SIDES


@dataclass(frozen=True)
class Span:
    low: int
    high: int

    @property
    def ends(self) -> tuple[int, int]:
        """The numbers that it names."""
        if self.low == -OPEN:
            return self.high, self.high
        return self.low, self.low if self.high == OPEN else self.high

    @property
    def is_open(self) -> bool:
        return self.low == -OPEN or self.high == OPEN

    def __str__(self) -> str:
        if self.low == -OPEN:
            return f"{self.high} or less"
        if self.high == OPEN:
            return f"{self.low}+"
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"


def read_number(text: str) -> int:
    written = plain(text)
    if not re.fullmatch(NUMBER, written):
        raise Refusal(f"“{text[:20]}” is not a whole number.")
    if written[0].isdecimal():
        return int(re.sub(r"\..*|\D", "", written)) * SCALES.get(written.split()[-1], 1)
    if "half" in written:
        return SCALES["dozen"] // 2
    total = part = 0
    for word in re.findall("[a-z]+", written):
        part = max(part, 1) * SCALES[word] if word in SCALES else part + VALUES.get(word, 0)
        if word in ("thousand", "million"):
            total, part = total + part, 0
    return total + part


def take_span(text: str) -> tuple[Span, int] | None:
    """The range that `text` starts with, and where it ends."""
    if not (found := SPAN.match(text.translate(DASHES))):
        return None
    # On percentile dice 00 is 100, unless the count starts there.
    low = 100 if found["low"] == "00" and not found["high"] else int(found["low"])
    high = 100 if found["high"] == "00" else int(found["high"] or low)
    sign = (found["sign"] or "").lower()
    if found["up"] or sign in (">", ">=", "≥", "over"):
        return Span(low + (sign in (">", "over")), OPEN), found.end()
    if found["down"] or sign:
        return Span(-OPEN, high - (sign in ("<", "under"))), found.end()
    return Span(low, high), found.end()


def span_of(text: str) -> Span | None:
    text = text.rstrip(".:)%")
    taken = take_span(text)
    return taken[0] if taken and taken[1] == len(text) else None
