"""The die that a table is rolled on."""

import re
from collections.abc import Sequence
from contextlib import suppress

from rules.expressions import D66, Expression, Pool, plus
from rules.notation import MOST_SIDES, read_dice
from rules.readers.numbers import Span
from rules.readers.preview import Preview
from rules.readers.tables.table import totals_of
from rules.refusal import Refusal

DIE = re.compile(
    r"(?<![a-z0-9])[0-9]*d(?:[0-9]+|%)!?"
    r"(?: ?\+ ?[0-9]*d[0-9]+| ?[+−–-] ?[0-9]{1,3}(?![\w-])(?! [a-z]{2}))?",
    re.IGNORECASE,
)
USUAL_SIDES = (4, 6, 8, 10, 12, 20)


def dice_named(headings: Sequence[str]) -> list[Expression]:
    """The nearest to the rows comes first."""
    named: list[Expression] = []
    for heading in reversed(headings):
        for written in DIE.findall(heading):
            with suppress(Refusal):
                die = read_dice(written)
                named += [die.exploding(on=False), die] if die.explodes else [die]
    return named


def fits(die: Expression, count: int) -> bool:
    """Whether it has this many totals."""
    return max(map(abs, die.bounds)) <= MOST_SIDES and len(totals_of(die)) == count


def die_spanning(spans: Sequence[Span]) -> Expression | None:
    """The usual dice that roll from the least of these to the greatest."""
    least, most = _reach(spans)
    if least == 1:
        return Pool(1, most)
    if 11 <= least <= 16 and most == 66:
        return D66()
    if 1 < least <= 4 and most % least == 0 and most // least in USUAL_SIDES:
        return Pool(least, most // least)
    if least == 0 and 0 < most < MOST_SIDES:
        return plus(Pool(1, most + 1), -1)
    return None


def die_for(spans: Sequence[Span], named: Sequence[Expression], preview: Preview) -> Expression:
    if named:
        exact = [die for die in named if die.bounds == _reach(spans)]
        # "Roll 1d6!" is only an exclamation, unless the rows go past 6.
        further = [die for die in named if die.explodes and _reach(spans)[1] > named[0].bounds[1]]
        return _checked([*exact, *further, *named][0])
    if die := die_spanning(spans):
        return die
    if any(span.is_open for span in spans):
        with preview.about(""):
            if answer := preview.ask("Which dice is it rolled on? Such as 2d6."):
                return _checked(read_dice(answer))
    return Pool(1, max(_reach(spans)[1], 1))


def _reach(spans: Sequence[Span]) -> tuple[int, int]:
    return min(span.ends[0] for span in spans), max(span.ends[1] for span in spans)


def _checked(die: Expression) -> Expression:
    if max(map(abs, die.bounds)) > MOST_SIDES:
        raise Refusal(f"A table's die can roll at most {MOST_SIDES:,}.")
    return die
