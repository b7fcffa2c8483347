"""Telling a key from a numbered list. Both count upward, so each is judged as a whole."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import pairwise

from rules.adventures.keys import Opening, Style, opening_in
from rules.adventures.lines import WRAPPED_AT, Line
from rules.adventures.module import check_how_many

# How many unfinished runs a line may go on with: a list in a room, in a list of rooms.
MOST_OPEN = 6
LINES_OF_LEAD_IN = 2
ONE_LINER = 90

DIE = re.compile(r"(?<![a-z0-9])1?d(4|6|8|10|12|20|100)\b", re.IGNORECASE)
LISTS = re.compile(
    r"\b(?:rumou?rs?|wandering|(?:random )encounters?|hooks|roll|steps|procedure|contents|events"
    r"|licen[sc]e|reactions?|results?|options|following|spells|clues|questions|how to|timeline)\b",
    re.IGNORECASE,
)
KEYS = re.compile(
    r"\b(?:keys?|keyed|rooms|areas|locations|hexes|level|floor|dungeon|map)\b", re.IGNORECASE
)
PLACES = re.compile(
    r"\b(?:\w*room|chamber|hall\w*|corridor|passage\w*|tunnel|cave|cavern|stair\w*|door\w*|wall|floor"
    r"|ceiling|entrance|entry|gate\w*|crypt|tomb|vault|shrine|altar|chapel|cell|cellar|pit|pool|well"
    r"|tower|kitchen|library|barracks|armou?ry|lair|courtyard|bridge|statue|chest|throne|alcove"
    r"|store\w*|stable|inn|hut|camp|ruin|clearing|forest|wood|swamp|hill|river|village)s?\b",
    re.IGNORECASE,
)
CHAPTERS = re.compile(
    r"introduction|background|overview|synopsis|summary|running|credits|conclusion|appendix|setup",
    re.IGNORECASE,
)
DANGLING = re.compile(r" (?:rooms?|areas?|level|page|to|in|into|from|see|of|and|or|a|the)$")
FIGURES = re.compile(r"\W*(?:AC|HD|Armou?r Class|Hit Dice)\b")
LINES_ABOVE_FIGURES = 5
PAGE_REFERENCE = re.compile(r"(?:\.{3,}|…) ?[0-9]+$")


@dataclass
class Run:
    lead_in: str
    openings: list[Opening] = field(default_factory=list)

    @property
    def style(self) -> Style:
        return self.openings[0].style

    @property
    def is_full(self) -> bool:
        """A d6 table has no seventh row."""
        die, last = DIE.search(self.lead_in), self.openings[-1].key
        return bool(die and max(last.first, last.second or 0) == int(die[1]))

    def holds(self, opening: Opening) -> bool:
        return self.openings[0].line < opening.line < self.openings[-1].line


def room_openings(lines: list[Line]) -> list[Opening]:
    found = [each for number, line in enumerate(lines) if (each := opening_in(line, number))]
    found = [each for each in found if not _ends_a_sentence(each, lines)]
    check_how_many(len(found) // 10)
    found = _without_head_counts(found, lines)
    runs = [run for run in _runs(found, lines) if _is_a_key(run, lines)]
    check_how_many(len(runs))
    runs = [run for run in runs if not _are_chapters(run, runs)]
    return sorted((each for run in _outermost(runs) for each in run.openings), key=_line)


def _line(opening: Opening) -> int:
    return opening.line


def _ends_a_sentence(opening: Opening, lines: list[Line]) -> bool:
    above = lines[opening.line - 1].text if opening.line and opening.style < Style.HEADING else ""
    return len(above) > WRAPPED_AT and bool(DANGLING.search(above[-12:]))


def _without_head_counts(openings: list[Opening], lines: list[Line]) -> list[Opening]:
    """With a stat block, "5 Kobolds" is no room, unless it is set just like the room before."""
    kept: list[Opening] = []
    for each in openings:
        is_unlike = kept and _setting(kept[-1]) != _setting(each)
        if each.mark or each.style == Style.WORDED or not (is_unlike and _has_figures(each, lines)):
            kept.append(each)
    return kept


def _has_figures(opening: Opening, lines: list[Line]) -> bool:
    below = lines[opening.line + 1 : opening.line + LINES_ABOVE_FIGURES]
    are_many = opening.key.first > 1 and opening.title.lower().endswith(("s", "men"))
    if FIGURES.match(opening.rest if opening.title else opening.rest.partition("(")[2]):
        return True
    return are_many and any(FIGURES.match(line.text) for line in below)


def _setting(opening: Opening) -> tuple[Style, int, str]:
    return opening.style, opening.depth, opening.mark


def _are_chapters(run: Run, runs: list[Run]) -> bool:
    """Numbered headings over more headings that count from 1. A hex may hold a dungeon, though."""
    first = run.openings[0]
    if run.style != Style.HEADING or first.key.is_hex:
        return False
    beneath = (
        len(other.openings)
        for other in runs
        if other.openings[0].depth > first.depth
        and other.style == Style.HEADING
        and other.openings[0].line > first.line
        and not other.openings[0].key.letter
    )
    return sum(beneath) >= len(run.openings)


def _runs(openings: list[Opening], lines: list[Line]) -> list[Run]:
    by_style = defaultdict[Style, list[Run]](list)
    for opening in openings:
        runs = by_style[opening.style]
        fits = [(_misfit(run, opening, lines), -n, run) for n, run in enumerate(runs[-MOST_OPEN:])]
        best = min(((cost, n, run) for cost, n, run in fits if cost is not None), default=None)
        if best is None:
            runs.append(Run(_lead_in(lines, opening.line)))
        (best[2] if best else runs[-1]).openings.append(opening)
    return [run for runs in by_style.values() for run in runs]


def _misfit(run: Run, opening: Opening, lines: list[Line]) -> float | None:
    """How unlike the run's next line this is, or None if it cannot be."""
    last = run.openings[-1]
    gap = opening.key.step_from(last.key)
    if gap is None:
        return None
    is_next_line = opening.line == last.line + 1
    unlike = (
        opening.mark != last.mark,
        opening.depth != last.depth and not opening.key.letter and not last.key.letter,
        bool(opening.title) != bool(last.title) and not is_next_line,
        run.is_full,
        # A list whose items touched has ended, if this one does not.
        _is_tight(run) and not is_next_line,
    )
    return gap + sum(unlike) * 0.6


def _is_tight(run: Run) -> bool:
    return len(run.openings) > 1 and run.openings[-1].line == run.openings[-2].line + 1


def _lead_in(lines: list[Line], start: int) -> str:
    """The heading or the few words that introduce a line. A long paragraph introduces nothing."""
    words = []
    above = (line for line in reversed(lines[max(start - 6, 0) : start]) if line.text)
    for _, line in zip(range(LINES_OF_LEAD_IN), above, strict=False):
        if line.depth or line.text.endswith(":") or len(line.text) < 40:
            words.append(line.text)
        if line.depth:
            break
    return " ".join(words)


def _is_a_key(run: Run, lines: list[Line]) -> bool:
    openings, first = run.openings, run.openings[0]
    ends = [*(each.line for each in openings[1:]), openings[-1].line + 6]
    texts = [
        " ".join(line.text for line in lines[each.line : min(end, each.line + 12)])
        for each, end in zip(openings, ends, strict=True)
    ]
    placed = sum(bool(PLACES.search(text)) for text in texts) / len(texts)
    titled = sum(bool(each.title) for each in openings) / len(openings)
    if first.key.prefix == "lettered" and (first.key.first > 1 or len(openings) < 2):
        return False
    if any(PAGE_REFERENCE.search(lines[each.line].text[-20:]) for each in openings):
        return False
    if run.style == Style.HEADING:
        chapters = sum(bool(CHAPTERS.match(each.title)) for each in openings)
        return chapters * 4 < len(openings) and bool(len(openings) > 1 or first.mark or not titled)
    is_one_line_each = all(b.line - a.line <= 2 for a, b in pairwise(openings))
    is_a_list = LISTS.search(run.lead_in) or (DIE.search(run.lead_in) and is_one_line_each)
    if run.style == Style.WORDED or (first.key.is_hex and first.key.text[0] == "0"):
        return len(openings) > 1 or bool(first.mark)
    if is_a_list and not (titled > 0.6 and placed > 0.6 and not is_one_line_each):
        return False
    if run.style == Style.BOLD:
        return bool(len(openings) > 1 or first.mark or not first.title)
    if len(openings) < 2 or (first.key.first > 1 and len(openings) < 4 and titled < 0.6):
        return False
    is_terse = is_one_line_each and sum(map(len, texts[:-1])) < ONE_LINER * (len(texts) - 1)
    if KEYS.search(run.lead_in) or first.key.prefix:
        return placed > 0 or titled > 0.6 or not is_terse
    return placed > 0.6 if is_terse else placed >= 0.4 or titled > 0.6


def _outermost(runs: list[Run]) -> list[Run]:
    """A list inside a room is part of it."""
    kept: list[Run] = []
    for run in sorted(runs, key=lambda run: -len(run.openings) * (1 + 2 * run.style)):
        if not any(_clashes(run, other) for other in kept):
            kept.append(run)
    surest = max((run.style for run in kept if len(run.openings) > 1), default=Style.BARE)
    return [run for run in kept if run.style == surest or _stands_alone(run, kept, surest)]


def _clashes(run: Run, other: Run) -> bool:
    first = run.openings[0]
    if first.key.letter or (run.style == other.style and run.style != Style.BARE):
        # A room's own sub-rooms, or a key that is out of order.
        return False
    return other.holds(first) or run.holds(other.openings[0])


def _stands_alone(run: Run, kept: list[Run], surest: Style) -> bool:
    """Among keys of a surer style, bare numbers count only as sub-rooms or under their own name."""
    if run.openings[0].key.letter:
        return any(
            o.key.first == run.openings[0].key.first
            for r in kept
            if r is not run
            for o in r.openings
        )
    return len(run.openings) > 1 and (run.style > Style.BARE or bool(KEYS.search(run.lead_in)))
