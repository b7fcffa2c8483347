"""Parting an adventure's text into its introduction, levels, rooms and appendices."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from rules.adventures.keys import Opening, Style
from rules.adventures.lines import UNMARKED, Line, joined, lines_in, unmarked
from rules.adventures.module import NO_KEYS, Kind, Module, Part
from rules.adventures.runs import room_openings

LONGEST_NAME = 80
FEWEST_LABELS = 5
STAT_BLOCK = re.compile(r"[A-Z][\w' ]{2,30}: ?(?:HD|AC) ?[0-9]")


@dataclass
class _Cut:
    """Where a part begins."""

    line: int
    part: Part
    # What is left of that line, once the part's key and title are out of it.
    rest: list[Line] = field(default_factory=list)


def read_text(text: str) -> Module:
    lines = lines_in(text)
    openings = room_openings(lines)
    title_at = _title_at(lines, openings[0].line if openings else len(lines))
    title = "" if title_at is None else lines[title_at].words or unmarked(lines[title_at].text)
    cuts = list(_cuts(lines, openings, title_at))
    first = cuts[0].line if cuts else len(lines)
    before = joined([line for number, line in enumerate(lines[:first]) if number != title_at])
    parts = [Part(Kind.NOTES, "Introduction", before)] if before else []
    for cut, end in zip(cuts, [*(each.line for each in cuts[1:]), len(lines)], strict=False):
        own = cut.rest + lines[cut.line + 1 : end] if end > cut.line else []
        parts.append(replace(cut.part, text=joined(own)))
    module = Module(title, tuple(parts))
    return replace(module, warnings=tuple(doubts_about(module)))


def doubts_about(module: Module) -> Iterator[str]:
    levels: dict[str, list[str]] = {}
    for level, room in module.rooms():
        levels.setdefault(level, []).append(room.key)
    if not levels:
        yield NO_KEYS
    for level, keys in levels.items():
        if twice := [key for key, n in Counter(keys).items() if n > 1]:
            yield f"{level} has more than one room {', '.join(twice)}."
        if missing := _missing(keys):
            yield f"{level} has no room {', '.join(missing)}. It may be inside the one before."


def _missing(keys: list[str]) -> list[str]:
    spans = [re.fullmatch(r"([0-9]{1,3})[a-z]?(?:\D{1,3}([0-9]{1,3}))?", key) for key in keys]
    if not all(spans) or any(key.startswith("0") for key in keys):
        return []
    had = {n for each in spans if each for n in range(int(each[1]), int(each[2] or each[1]) + 1)}
    missing = [str(n) for n in range(min(had, default=0), max(had, default=0)) if n not in had]
    return missing if len(missing) <= len(keys) // 2 else []


def _title_at(lines: list[Line], end: int) -> int | None:
    """A first heading, or else a short first line."""
    written = [
        n for n, line in enumerate(lines[: min(end, 80)]) if line.text and not line.is_verbatim
    ]
    top = next((n for n in written[:5] if lines[n].depth == 1), next(iter(written), None))
    if top is None or lines[top].names_a_level or len(lines[top].text) > LONGEST_NAME:
        return None
    return top if lines[top].depth or lines[top].text[-1] not in ".,:;" else None


def _cuts(lines: list[Line], openings: list[Opening], title_at: int | None) -> Iterator[_Cut]:
    last, seen, names = None, set[str](), set[str]()
    for opening in openings:
        start = last.line + 1 if last else 0
        headings = [n for n in range(start, opening.line) if lines[n].depth and n != title_at]
        is_anew = last is None or _starts_again(opening, last, seen)
        level_at = _level_at(lines, headings, opening, is_anew=is_anew)
        if last:
            above = [n for n in headings if level_at is None or n < level_at]
            yield from _notes_after(last, lines, above, goes_on=not is_anew and level_at is None)
        if level_at is not None or is_anew:
            name = lines[level_at].words[:LONGEST_NAME] if level_at is not None else ""
            name = name if name and name not in names else f"{name or 'Level'} {len(names) + 1}"
            yield _Cut(opening.line if level_at is None else level_at, Part(Kind.LEVEL, name))
            names.add(name)
            seen.clear()
        seen.add(opening.key.text)
        room = Part(Kind.ROOM, opening.title, key=opening.key.text)
        yield _Cut(opening.line, room, [Line(opening.rest)] * bool(opening.rest))
        last = opening
    if last:
        headings = [n for n in range(last.line + 1, len(lines)) if lines[n].depth]
        after = list(_notes_after(last, lines, headings, goes_on=False))
        yield from _unheaded(lines, last.line + 1, after[0].line if after else len(lines))
        yield from after


def _starts_again(opening: Opening, last: Opening, seen: set[str]) -> bool:
    is_first = opening.key.first <= 1 and not opening.key.letter and not opening.key.is_hex
    return opening.key.is_hex != last.key.is_hex or (is_first and opening.key.text in seen)


def _level_at(
    lines: list[Line], headings: list[int], opening: Opening, *, is_anew: bool
) -> int | None:
    """The heading that names this room's level, if it is the level's first."""
    named = [n for n in headings if lines[n].names_a_level]
    above = opening.depth if opening.style == Style.HEADING else UNMARKED
    others = [n for n in headings if lines[n].depth < above and not lines[n].starts_an_appendix]
    return next(reversed(named or (others if is_anew else [])), None)


def _notes_after(
    room: Opening, lines: list[Line], headings: list[int], *, goes_on: bool
) -> Iterator[_Cut]:
    """A heading belongs to the room above it, unless it plainly starts something else."""
    floor = room.depth - 1 if room.style == Style.HEADING else UNMARKED
    if room.style != Style.HEADING and goes_on:
        above = (lines[n].depth for n in range(room.line, -1, -1) if lines[n].depth)
        floor = max(next(above, 0), 2)
    for number in headings:
        line = lines[number]
        is_beneath = room.style == Style.HEADING and room.depth < line.depth < UNMARKED
        is_an_appendix = line.starts_an_appendix and not is_beneath and not goes_on
        if line.depth <= floor or is_an_appendix:
            floor = line.depth
            yield _Cut(number, Part(Kind.NOTES, line.words[:LONGEST_NAME]))


def _unheaded(lines: list[Line], start: int, end: int) -> Iterator[_Cut]:
    """After a PDF's last room may come a block of monsters, and the labels of its map."""
    labels = end
    while labels > start and len(lines[labels - 1].text) <= 3:
        labels -= 1
    has_labels = sum(bool(line.text) for line in lines[labels:end]) >= FEWEST_LABELS
    stats = next((n for n in range(start, labels) if STAT_BLOCK.match(lines[n].text)), labels)
    if len(STAT_BLOCK.findall(" ".join(line.text for line in lines[stats:labels]))) > 2:
        yield _Cut(stats, Part(Kind.NOTES, "Stat blocks"), [lines[stats]])
    if has_labels:
        yield _Cut(labels, Part(Kind.NOTES, "The map's labels"), [lines[labels]])
