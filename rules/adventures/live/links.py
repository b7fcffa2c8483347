"""The other rooms, tables, NPCs and pages that a text speaks of."""

import re
from collections.abc import Callable, Iterator, Mapping

from rules.adventures.live.offers import Found, Link
from rules.adventures.live.prose import Prose
from rules.adventures.live.words import WORD, pattern
from rules.adventures.references import Reference, references

# Gives the key of the other room that a reference means, if there is one.
RoomFinder = Callable[[Reference], str | None]
CALLED = pattern(r"\b(?:roll(?: \w+)? on|see|consult)(?: the)? $")
SHORTEST_NAME = 3


def rooms_in(source: str, prose: Prose, find: RoomFinder) -> Iterator[Found]:
    for reference in references(source):
        if key := find(reference):
            yield Found(*prose.from_source(reference.start, reference.end), Link("room", key))


def names_in(prose: Prose, links: Mapping[str, Link]) -> Iterator[Found]:
    """Each once, and the longer names first."""
    words = set(WORD.findall(prose.text.lower()))
    for name, link in sorted(links.items(), key=lambda each: -len(each[0])):
        if len(name) >= SHORTEST_NAME and words.issuperset(WORD.findall(name.lower()) or [""]):
            uses = pattern(rf"(?<!\w){re.escape(name)}(?P<table> table)?(?![\w-])")
            meant = (e for e in uses.finditer(prose.text) if _is_meant(prose, e, name, link))
            if found := next(meant, None):
                yield Found(*found.span(), link)


def _is_meant(prose: Prose, found: re.Match[str], name: str, link: Link) -> bool:
    """It must be written as a name is, unless it is called a table or the GM is sent to it."""
    before = prose.text[prose.sentence(*found.span())[0] : found.start()]
    is_a_name = name[1:] in found[0] and not found[0].islower()
    if link.kind == "NPC":
        return is_a_name
    # Any word may start a sentence with a capital.
    is_sure = is_a_name and (" " in name or bool(before.strip()))
    return is_sure or bool(found["table"] or CALLED.search(before))
