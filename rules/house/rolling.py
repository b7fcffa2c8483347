"""A step that rolls: a named roll, or a roll on a table."""

from collections.abc import Iterator
from dataclasses import replace

from rules.expressions import D66, Expression
from rules.house import happenings as h
from rules.house import steps as s
from rules.house import values as v
from rules.house.doing import TooLittle
from rules.house.places import Frame, Place
from rules.house.working import Working
from rules.readers.tables.amounts import amounts_in
from rules.sums import Modifier, nonzero


def roll(step: s.Roll, frame: Frame, place: Place, work: Working) -> Iterator[h.Happening]:
    memory, secret = place.memory, step.secret or frame.secret
    table = work.rule.table_titles.get(frame.table, work.rule.title)
    label = step.name or table
    modifiers = work.modifiers(step.value) if isinstance(step.value, v.Arithmetic) else ()
    rolled = work.rolled(step.value, "" if label == work.rule.title else label)
    if isinstance(step.value, v.Throw) and not rolled.dice:
        sides = step.value.sides
        if isinstance(sides, v.Quantity) and sides.name.casefold() in work.rule.counters:
            yield h.Cannot(frame.who, f"The {sides.name} die is gone.")
            raise TooLittle
    if step.rows:
        modifiers += nonzero([Modifier("modifier", frame.modifier)])
        rolled, frame.modifier = replace(rolled, total=rolled.total + frame.modifier), 0
    memory.result = rolled.total
    memory.dice = [[die.sides, die.face] for die in rolled.dice if not die.dropped]
    if step.name or (step.rows and frame.table):
        memory.names[label.casefold()] = rolled.total
    row = row_for(step, rolled.total)
    text = ""
    if row is not None:
        text = work.filled(step.rows[row][1])
        # Where the brackets roll dice, those in the words only describe them.
        if not any(getattr(part, "dice_count", 0) for part in s.parts_of(step.blocks[row])):
            text = _with_amounts(text, work)
        memory.rows[label.casefold()] = text[:200]
        place.frames.append(frame.inside(row, secret=secret))
    if rolled.dice or step.rows:
        yield h.Threw(frame.who, label, rolled, modifiers, text, secret)


def row_for(step: s.Roll, total: int) -> int | None:
    """A modifier that takes the total off the end of a whole table gives the row at that end."""
    if not step.rows:
        return None
    spans = [span for span, _ in step.rows]
    die = next((part for part in s.parts_of(step.value) if getattr(part, "dice_count", 0)), None)
    least, most = die.bounds if isinstance(die, Expression) else (total, total)
    low, high = min(span.low for span in spans), max(span.high for span in spans)
    if total > high >= most or total < low <= least:
        total = high if total > high else low
    if die == D66() and not 1 <= total % 10 <= 6 and low <= total <= high:
        total += (11 - total % 10) % 10 if total % 10 else 1
    for at, span in enumerate(spans):
        first, last = span.ends
        if (total >= first or span.low < first) and (total <= last or span.high > last):
            return at
    return None


def _with_amounts(written: str, work: Working) -> str:
    text, end = "", 0
    for found, amount in amounts_in(written):
        text += f"{written[end : found.start()]}{amount.roll(work.dice, found[0]).total}"
        end = found.end()
    return text + written[end:]
