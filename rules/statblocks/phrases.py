"""Cutting a line of attacks or damage into phrases, and reading each: "2 × claw (1d4 + poison)"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from rules.monsters import SURE
from rules.notation import read_dice
from rules.refusal import Refusal

NOT_DAMAGE = r"(?![\d'%]|d\d| ?(?:rounds?|turns?|days?|levels?|lvl|energy|ft|feet|to hit)\b)"
RANGE = r"\d{1,3} ?(?:--?|to) ?\d{1,3}"
TERM = r"\+ ?\d{1,3}-\d{1,3}|[-+] ?(?:\d{0,3}d\d{1,3}!|(?:\d{0,3}d)?\d{1,3})"
DICE = re.compile(
    rf"(?<![\w.])(?:(?P<range>{RANGE})|\d{{0,3}}d\d{{1,3}}!?)"
    rf"(?P<more>(?: ?(?:{TERM}){NOT_DAMAGE}(?! ×| [a-z]+ ?\(\d*d)){{0,3}})" + NOT_DAMAGE
)
FLAT = r"(\d{1,3})(?= ?(?:$|\)|\+|,|hp\b|pts?\b|points?\b|damage\b|each\b))"
JOINER = re.compile(
    r"[()]|[,;/&]|\+(?! ?\d{1,3}(?![\dd]| ×| [a-z]+ ?\(\d*d)| ?\d*d\d)|\b(?:or|and|plus)\b"
)
NUMBER_WORDS = {"one": 1, "two": 2, "three": 3, "four": 4, "six": 6, "eight": 8}
# What a hit does besides damage: the words for it, the save against it, and the condition.
EFFECTS = (
    (r"petrif\w*|turns? to stone|(?:^|[+&] ?)stone$", "stone", "Petrified"),
    (r"paraly\w*", "stone", "Paralyzed"),
    (r"poison\w*|venom\w*", "poison", "Poisoned"),
    (r"disease\w*", "disease", "Diseased"),
    (r"sleep|unconscious\w*", "mind", "Asleep"),
    (r"charm\w*", "mind", "Charmed"),
    (r"confus\w*", "mind", "Confused"),
    (r"fear", "fear", "Afraid"),
    (r"cursed?", "curse", "Cursed"),
)
ONLY_AN_EFFECT = re.compile(
    r"(?:save \w+ )?(?:petrif|paraly|poison|venom|disease|stone|turn|energy|level|drain|sleep)"
)
DRAIN = re.compile(r"(?:energy|level|life)[ -]drain|drains? \w+ (?:\w+ )?levels?|^drain$|\+ drain$")
FILLER = re.compile(
    r"\b(?:special|see below|see text|each|all|damage|dmg|by|for|nil|none|att?a?c?ks?)\b"
)


@dataclass
class Phrase:
    text: str
    joiner: str
    routine: int
    name: str = ""
    count: int | None = None
    dice: tuple[str, ...] = ()
    save: str = ""
    condition: str = ""
    drain: int = 0
    doubt: str = ""

    @property
    def has_effect(self) -> bool:
        return bool(self.save or self.condition or self.drain)

    @property
    def is_sure(self) -> bool:
        return SURE in self.text

    @property
    def does_harm(self) -> bool:
        return bool(self.dice) or self.has_effect

    def take_effect(self, other: "Phrase") -> None:
        if not self.condition:
            self.save, self.condition = other.save or self.save, other.condition
        self.drain = self.drain or other.drain


def read_phrases(text: str, *, is_damage: bool, counts_may_be_dice: bool = False) -> list[Phrase]:
    """`text` is plain. In a line of damage, a bare number is damage and not a count."""
    text = re.sub(r"(?<![a-z])[x×](?![a-z])|(?<=\d)\*(?=\d)|(?<=\d)x", " × ", text).replace("*", "")
    text = " ".join(re.sub(r"[\[\]]", " ", text).split())
    phrases = list(_cut(text))
    for phrase in phrases:
        _read(phrase, is_damage, counts_may_be_dice)
    return phrases


def _cut(text: str) -> Iterator[Phrase]:
    depth = start = routine = 0
    joiner = ""
    for mark in [*JOINER.finditer(text), None]:
        if mark and mark[0] in "()":
            depth = max(depth + (1 if mark[0] == "(" else -1), 0)
        elif not mark or not depth:
            if piece := text[start : mark.start() if mark else None].strip(" ."):
                routine += joiner == "or"
                yield Phrase(piece, joiner, routine)
            if mark:
                joiner = mark[0] if piece or joiner != "or" else joiner
                start = mark.end()


def _read(phrase: Phrase, is_damage: bool, counts_may_be_dice: bool) -> None:
    text = _take_count(phrase, is_damage, counts_may_be_dice)
    found = list(DICE.finditer(text))
    try:
        phrase.dice = tuple(map(_expression, found))
    except Refusal as refusal:
        phrase.doubt = f"Damage was not read. {refusal}"
    flat = re.search(rf"\({FLAT}", text) or (re.match(FLAT, text) if is_damage else None)
    # In "poison (2)", the number is its strength.
    is_rating = ONLY_AN_EFFECT.match(text) and re.match(r"\w+ ?\(", text)
    if not found and flat and int(flat[1]) and not is_rating:
        phrase.dice = (str(int(flat[1])),)
    _read_effects(phrase, text)
    outside = DICE.sub(" ", re.sub(r"\(.*", "", text))
    inside = "" if not (aside := re.search(r"\(([a-z ]+)\)", text)) else aside[1]
    for words in (outside, "" if phrase.has_effect else inside):
        name = " ".join(re.findall(r"[^\W\d_]+(?:['-][^\W\d_]+)*", FILLER.sub(" ", words)))
        phrase.name = phrase.name or name[:40]


def _take_count(phrase: Phrase, is_damage: bool, counts_may_be_dice: bool) -> str:
    text = phrase.text
    varying = re.match(r"(\d\d?)(?: ?(?:--?|to) ?|d)\d\d?(?= × [a-z]| [a-z]|$)( ×)?", text)
    if varying and not is_damage and (varying[2] or counts_may_be_dice):
        phrase.count = max(int(varying[1]), 1)
        phrase.doubt = f"The number of attacks varies (“{text}”). {phrase.count} is used."
        return text[varying.end() :]
    before = r"(\d\d?) ×" if is_damage else r"(\d\d?)(?: ×|(?= ?\(| (?!to )[a-z]| \d*d\d|$))"
    if found := re.match(before, text) or re.search(r"\(?× (\d\d?)(?![\dd-])\)?", text):
        phrase.count = int(found[1])
        return f"{text[: found.start()]} {text[found.end() :]}".strip()
    first, _, rest = text.partition(" ")
    phrase.count = NUMBER_WORDS.get(first)
    return rest if phrase.count else text


def _expression(found: re.Match[str]) -> str:
    """Each range becomes dice first, or the top of "+ 3-18" would be taken away."""
    more = re.sub(r"(?<=\+) ?\d+-\d+", lambda term: str(read_dice(term[0])), found["more"])
    first = read_dice(found["range"]) if found["range"] else found[0].removesuffix(found["more"])
    return str(read_dice(f"{first}{more}"))


def _read_effects(phrase: Phrase, text: str) -> None:
    for words, save, condition in EFFECTS:
        if re.search(rf"(?<![a-z])(?:{words})(?![a-z])", text):
            phrase.save, phrase.condition = "" if "no save" in text else save, condition
            break
    else:
        phrase.save = "breath" if re.search(r"\bbreath", text) else ""
    if DRAIN.search(text):
        levels = re.search(r"\b([1-9]) (?:\w+ )?levels?", text)
        doubled = re.search(r"\b(?:double|two)\b", text)
        phrase.drain = int(levels[1]) if levels else 2 if doubled else 1
