"""Finding the labels in running text, and telling them from the same words in prose."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from rules.statblocks.labels import FIELD_OF, LABELS, label_key
from rules.typed import DASHES

EMPHASIS = re.compile(r"(?<![\w*)])(\*{1,3}|_{1,3})([^\s*_,;(][^*_\n]{0,80}?)(?<=\S)\1")
SPACES = dict.fromkeys("\r\0\u00a0\u2002\u2003\u2009\u200b\u202f\ufeff", " ")
BREAKS = dict.fromkeys("\v\f\x85\u2028\u2029", "\n")
SAME_LENGTH = str.maketrans(SPACES | BREAKS | {"：": ":", "，": ","}) | DASHES

_NAMES = [n for f, names in LABELS.items() if f not in ("name", "count") for n in names.split("|")]
_GAP = r"\.?\s{1,3}"
_SPELLINGS = "|".join(n.replace(" ", _GAP) for n in sorted(_NAMES, key=len, reverse=True))
LABEL = re.compile(
    rf"(?<![\w#'])(?:(?P<label>{_SPELLINGS})(?![a-z'])\.?(?P<colon> {{0,4}}[:=]| {{0,60}}[|\t])?"
    r"|(?P<before>(?:1/[248]|\d{1,4}(?:[-+]\d)?)\*{0,3}) ?(?P<after>hd|hp|ac|thac0|ml|xp)"
    r"(?= ?[,;)./]|$))",
    re.IGNORECASE | re.ASCII,
)
# "XP: 4 HD: 240; 5 HD: 360" is one figure, given for each size.
FOR_A_SIZE = r"\d\d?\+?\d?\*{0,3} ?hd ?[:=] ?\d{1,3}(?:,?\d{3})?"
BRACKETS = re.compile(r"\([^()]{0,120}\)")
ASIDES = re.compile(
    rf"{BRACKETS.pattern}|{FOR_A_SIZE}(?:[;,/\s]{{1,4}}{FOR_A_SIZE}){{1,99}}", re.IGNORECASE
)
NUMBER = r"[-+\[]? ?[\d½¼⅛]"
# What must follow a label that has no colon.
VALUES = {
    field: re.compile(rf"\s{{0,20}}(?:{pattern})", re.IGNORECASE)
    for field, pattern in {
        **dict.fromkeys(("ac", "aac", "dac", "hp", "thac0", "morale", "xp", "appearing"), NUMBER),
        "hd": rf"{NUMBER}|d\d|\.\d",
        "bonus": r"[-+]\d",
        "damage": r"\d|d\d|(?:by|as|weapon|special|nil|none|see|poison|paralysis|energy)\b",
        "move": r"\(?\d|(?:swim|fly|climb|burrow)",
        "saves": r"(?:as\s)?(?:\d|n[mh]\b|normal\b|(?:[a-z]{1,2}|fighter|cleric|thief|dwarf|elf"
        r"|halfling|magic.user)[\s:-]{0,3}\d)",
        "alignment": r"(?:[lnc][gen]?|law\w*|neutral\w*|chao\w*|any)\b",
        "attacks": r"\[?\w",
        "treasure": r"\w",
        "special": r"\w",
        "other": r"\w",
    }.items()
}
DAMAGE_AFTER_D = re.compile(r"\s{1,3}(?:\d+\s?[-d]\s?\d|d\d)", re.IGNORECASE)
DEATH_SAVE = re.compile(r":?\s?\d\d?[\s,/]{0,3}w", re.IGNORECASE)
# "THAC0: by HD" refers to a figure, and does not give it.
BY = re.compile(r"\b(?:by|per) +$", re.IGNORECASE)
ALSO_WORDS = ("at", "attack", "attacks", "treasure", "hits", "armor", "armour")


@dataclass(frozen=True)
class Mark:
    field: str
    start: int
    # Where its value starts.
    end: int
    # Set off by a colon or a new line, and so unlikely to be prose.
    firm: bool


def without_markup(text: str) -> str:
    """Every character keeps its place, so that the original can be cut at the same points."""
    text = re.sub(r"\r(?!\n)", "\n", text).translate(SAME_LENGTH)
    text = re.sub(r"(?:\\\*){1,9}", lambda m: ("∗" * (len(m[0]) // 2)).ljust(len(m[0])), text)
    return EMPHASIS.sub(lambda m: m[2].center(len(m[0])), text)


def find_marks(text: str) -> Iterator[Mark]:
    asides = _asides(text)
    aside = next(asides, None)
    last: Mark | None = None
    for found in LABEL.finditer(text):
        while aside and aside[1] <= found.start():
            aside = next(asides, None)
        if aside and aside[0] <= found.start():
            continue
        near = last is not None and found.start() - last.end < 4
        is_value = last and near and not text[last.end : found.start()].strip(" ")
        if not (is_value and not found["colon"]) and (mark := _mark(text, found)):
            yield (last := mark)


def _asides(text: str) -> Iterator[tuple[int, int]]:
    """Brackets such as "(8 hp per HD)", as against those around a whole stat block."""
    for group in ASIDES.finditer(text):
        fields = [_field(found) for found in LABEL.finditer(group[0])]
        if len(set(fields)) < 2 or not {"ac", "aac", "hd"} & set(fields) or " per " in group[0]:
            yield group.span()


def _field(found: re.Match[str]) -> str:
    return FIELD_OF[label_key(found["label"] or found["after"])]


def _mark(text: str, found: re.Match[str]) -> Mark | None:
    field, start, end = _field(found), found.start(), found.end()
    before = text[max(start - 8, 0) : start].rstrip(" |>-•")[-1:]
    starts_line, set_off = before in ("", "\n"), before in ("", *"\n,;([:")
    if found["after"]:
        slashed = before == "/" and " " not in found[0]
        return (
            Mark(field, start, start, False) if slashed or (set_off and not starts_line) else None
        )
    if BY.search(text, max(start - 8, 0), start):
        return None
    label = found["label"]
    if label in ("d", "D"):
        spaced = found["colon"] or (text[end : end + 1].isspace() and (label == "D" or set_off))
        if DEATH_SAVE.match(text, start + 1) or not (spaced or DAMAGE_AFTER_D.match(text, end)):
            return None
    if not found["colon"]:
        is_word = field in ("special", "other") or label.lower() in ALSO_WORDS
        named = set_off and label[0].isupper()
        counted = field == "attacks" and label != "at" and text[end : end + 2].strip().isdigit()
        if not VALUES[field].match(text, end) or (is_word and not (named or counted)):
            return None
    return Mark(field, start, end, bool(found["colon"]) or starts_line)
