"""Keeping two people's changes to one text."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from rules.refusal import Refusal


class TooLong(Refusal):
    def __init__(self, length: int, longest: int) -> None:
        super().__init__(
            f"Someone else saved meanwhile. Their changes and yours come to {length:,} characters, "
            f"and the limit is {longest:,}. Take out {length - longest:,}, and save again."
        )


@dataclass(frozen=True)
class Edit:
    """What someone saved, and what it said when they began."""

    base: str
    text: str

    def onto(self, current: str, longest: int) -> "Edit":
        """The same edit, had it begun from `current`. Done before the lock, it is free inside."""
        if self.text == self.base:
            return Edit(current, current)
        if current.splitlines() == self.base.splitlines():
            return Edit(current, self.text)
        merged = merge(self.base, current, self.text)
        if len(merged) > longest:
            raise TooLong(len(merged), longest)
        return Edit(current, merged)


class Change(NamedTuple):
    """These lines stand in place of `start:end`."""

    start: int
    end: int
    lines: list[str]
    is_mine: bool


def merge(base: str, theirs: str, mine: str) -> str:
    """Both people's edits to `base`. Where they changed the same line, both lines are kept."""
    lines, merged, done = base.splitlines(), [], 0
    changes = [*_changes(lines, theirs, is_mine=False), *_changes(lines, mine, is_mine=True)]
    for start, end, clash in _clashes(changes):
        merged += [*lines[done:start], *_both(clash)]
        done = end
    return "\n".join([*merged, *lines[done:]])


def _clashes(changes: list[Change]) -> Iterator[tuple[int, int, list[Change]]]:
    """Changes to the same lines, gathered, with the span that they cover."""
    start, end, clash = 0, 0, list[Change]()
    for change in sorted(changes, key=lambda each: each.start):
        if change.start > start and change.start >= end:
            yield start, end, clash
            start, clash = change.start, []
        clash.append(change)
        end = max(end, change.end)
    yield start, end, clash


def _both(clash: list[Change]) -> list[str]:
    """If one side already says all that the other does, it is not said twice."""
    theirs = [line for each in clash if not each.is_mine for line in each.lines]
    mine = [line for each in clash if each.is_mine for line in each.lines]
    shorter, longer = sorted((theirs, mine), key=len)
    rest = iter(longer)
    if all(line in rest for line in shorter):
        return longer
    return [line for each in sorted(clash, key=lambda each: each[:2]) for line in each.lines]


def _changes(base: list[str], text: str, *, is_mine: bool) -> Iterator[Change]:
    """Lines that occur once hold the texts together. Between them, the fewest edits win."""
    lines, numbers = text.splitlines(), dict[str, int]()
    old, new = ([numbers.setdefault(line, len(numbers)) for line in t] for t in (base, lines))
    i = j = 0
    for next_i, next_j in [*_anchors(old, new), (len(old), len(new))]:
        blocks = Levenshtein.editops(old[i:next_i], new[j:next_j]).as_matching_blocks()
        for at, to, size in [(i + each.a, j + each.b, each.size) for each in blocks]:
            if (i, j) != (at, to):
                yield Change(i, at, lines[j:to], is_mine)
            i, j = at + size, to + size
        i, j = next_i + 1, next_j + 1


def _anchors(old: list[int], new: list[int]) -> list[tuple[int, int]]:
    """Where the most lines that occur once in each text keep their order (patience sorting)."""
    in_old, in_new = Counter(old), Counter(new)
    places = {line: j for j, line in enumerate(new) if in_old[line] == in_new[line] == 1}
    tops: list[tuple[int, int]] = []
    beneath: dict[tuple[int, int], tuple[int, int] | None] = {}
    for pair in ((i, places[line]) for i, line in enumerate(old) if line in places):
        pile = bisect_left(tops, pair[1], key=lambda top: top[1])
        beneath[pair] = tops[pile - 1] if pile else None
        tops[pile : pile + 1] = [pair]
    run = tops[-1:]
    while run and (earlier := beneath[run[-1]]):
        run.append(earlier)
    return run[::-1]
