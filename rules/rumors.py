"""A rumor as modules print it, with a mark for the GM that says whether it is true."""

import re
from dataclasses import dataclass

_HEDGE = r"(?:partly|partially|part|half|mostly|somewhat|semi)"
_WORD = rf"(?P<word>(?:{_HEDGE}[ -]?)?(?:true|false|untrue)|partial|lie)"
_LETTER = r"(?P<word>(?-i:[TFP]|PT))"
_STRESS = r"[*_]{0,3}"
_PAUSE = r"\s?[.,:;!–—-]"
_NESTED = r"(?P<note>(?:\([^()]*\)|[^)\]])*+)"
_MARKS = tuple(
    re.compile(pattern, re.IGNORECASE | re.DOTALL)
    for mark, gap in ((_WORD, rf"{_PAUSE}|\s"), (_LETTER, _PAUSE))
    for pattern in (
        # (F), or [false: he is dead]
        rf"{_STRESS}[(\[]{_STRESS}{mark}{_STRESS}(?:(?:{gap}){_NESTED})?(?:[)\]]|\Z){_STRESS}",
        # False: the well is dry.
        rf"\A{_STRESS}{mark}{_STRESS}(?::|\s?[|\t·]|\s[–—-]\s|—){_STRESS}",
        # The well is dry. False. It is flooded.
        rf"(?:(?<=[.!?\"”])\s|[|\t·;–—]\s?|\s-\s){_STRESS}{mark}{_STRESS}(?:{_PAUSE}(?P<note>.*))?\Z",
    )
)


@dataclass(frozen=True)
class Hearsay:
    text: str
    # "true", "partly" or "false", or empty if there was no mark.
    truth: str = ""
    # Whatever followed the mark, which is as secret as the mark is.
    note: str = ""


def read_rumor(written: str) -> Hearsay:
    written = written.strip()
    for mark in _MARKS:
        if found := mark.search(written):
            before, after = written[: found.start()].strip(), written[found.end() :].strip()
            note = found.groupdict().get("note") or ""
            if before and any(map(str.isalnum, after)):
                note, after = f"{note} {after.lstrip('.,:;–—- ')}", ""
            if text := before + after if before else after.lstrip(".:–—- "):
                return Hearsay(text, _truth(found["word"].lower()), note.strip(" *_"))
    return Hearsay(written)


def names_rumors(title: str) -> bool:
    """Whether a table of this name is likely to hold them."""
    return bool(re.search("rumou?r|gossip|hearsay", title, re.IGNORECASE))


def _truth(word: str) -> str:
    if word in ("t", "true"):
        return "true"
    return "false" if word in ("f", "false", "untrue", "lie") else "partly"
