"""Reading a rule's lines: its trigger, its sentences and its tables."""

import re
from bisect import bisect_left
from dataclasses import replace
from typing import Any

from rules.expressions import Expression, Number, Pool
from rules.house import steps as s
from rules.house import values as v
from rules.house.brackets import MARK, Bracket, masked, unmasked
from rules.house.branches import Branch, closed, settled, shaped
from rules.house.headers import Triggers
from rules.house.lines import MAY_OPEN, OPENERS, Line, is_a_trigger, on_line, parsed, tried
from rules.house.parsing import not_understood, slip_for
from rules.house.rule import Counter, Rule, Unreadable
from rules.house.steps import Block, parts_of
from rules.readers.lines import BULLET, read_lines
from rules.readers.preview import Preview
from rules.readers.tables.numbered import numbered_table
from rules.readers.tables.reading import MOST_CHARACTERS, MOST_HEADINGS, MOST_ROWS, read_rolls
from rules.readers.tables.rows import entries_of
from rules.refusal import Refusal

MOST_BRACKETS = 500
DEEPEST = 20
# These are done though they have no brackets. The first kind is refused if it cannot be read.
DONE = re.compile(
    r'(?:offer(?: the GM)?|choose|ask)\W*(?:"|$)'
    r"|roll (?:an? )?[0-9]*d[0-9%]+!? ?(?:[+×*/-]|(?:x|as|in|plus|minus|times) )",
    re.IGNORECASE,
)
MAY_BE_DONE = re.compile(r"(?:roll|offer|choose|ask|pick)\b|[0-9]*d[0-9]+ ?[+-] ?[a-z]", re.I)
DECLARES = re.compile(r"counter\b|.{1,60} (?:starts?|begins?) (?:at|as|with) ", re.IGNORECASE)
LABEL = re.compile(r'(?:"(?P<option>[^"]+)"|(?P<word>pass|fail|else|yes|no))\W*$', re.IGNORECASE)


class Reader:
    """One rule's."""

    def __init__(self) -> None:
        self.brackets: list[Bracket] = []
        self.words = Triggers()
        self.declared: dict[str, Counter] = {}
        self.bare: list[tuple[int, str, str]] = []

    def line(self, number: int, raw: str) -> Line:
        line = Line(number, masked(raw, number, self.brackets))
        if len(self.brackets) > MOST_BRACKETS:
            raise Unreadable(number, f"A rule can have at most {MOST_BRACKETS} pairs of brackets.")
        if number > 3 * MOST_ROWS:
            raise Unreadable(number, f"A rule can have at most {3 * MOST_ROWS:,} lines.")
        return line

    def _made(self, number: int, words: str, start: str) -> Any:
        with on_line(number):
            made = self.words.made(parsed(words, start))
        self.bare += [(number, *each) for each in self.words.bare]
        self.words.bare.clear()
        return made

    def after_trigger(self, lines: list[Line]) -> tuple[list[Line], int]:
        """The other lines, and the number of the line that says when, or 0."""
        rest: list[Line] = []
        at, is_past = 0, False
        for line in lines:
            is_first = not at and not any(each.words for each in rest)
            if not is_past and line.words and self._says_when(line, is_first=is_first):
                self._made(line.number, line.words, "header")
                at = at or line.number
                if mark := MARK.search(line.raw):
                    rest.append(Line(line.number, line.raw[mark.start() :]))
            else:
                rest.append(line)
            is_past |= line.brackets or line.is_row or bool(MAY_BE_DONE.match(line.words))
        return rest, at

    def _says_when(self, line: Line, *, is_first: bool) -> bool:
        if not is_first:
            is_surely = re.match(r"only (if|for|when)\b|in place of\b", line.words, re.IGNORECASE)
            return bool(is_surely or (MAY_OPEN.match(line.words) and tried(line.words, "header")))
        first = re.split(r"\W", line.words)[0]
        meant = slip_for(first, OPENERS)
        if meant and tried(meant + line.words.removeprefix(first), "header"):
            raise Unreadable(line.number, not_understood(first, meant))
        is_meant = self.brackets and re.match(
            r"(if|after|before|on|once|at) ", line.words, re.IGNORECASE
        )
        return bool(is_meant) or is_a_trigger(line.words)

    def is_plain_table(self, lines: list[Line]) -> bool:
        """Nothing in it is the language's own."""
        first = next((line.words for line in lines if line.words), "")
        tree = MAY_BE_DONE.match(first) and tried(_as_a_step(first), "sentence")
        return not self.brackets and not (tree and any(tree.scan_values(_is_named)))

    def block(self, lines: list[Line], *, is_a_list: bool) -> Block:
        steps: Block = ()
        at, stops = 0, [*(n for n, line in enumerate(lines) if self._is_done(line)), len(lines)]
        while at < len(lines):
            line, last = lines[at], steps[-1] if steps else None
            roll = last if isinstance(last, s.Roll) and not last.rows else None
            # "Roll Torches" or "Roll on the table below", over rows, is their heading.
            is_headed = isinstance(last, s.Call) and not _latest(lines[:at]).brackets
            if isinstance(last, s.Call) and self._is_a_die(last.title):
                roll = s.Roll(v.Throw(Number(1), v.Quantity(v.Kind.NAME, last.title)))
            stop = stops[bisect_left(stops, at)]
            if end := self._table_end(lines, at, stop, is_rolled=bool(roll), is_a_list=is_a_list):
                before = steps[:-1] if roll or is_headed else steps
                steps = (*before, self.table(lines[at:end], roll))
            elif line.words:
                steps = self._sentence(line, steps)
            at = end or at + 1
        steps = settled(steps)
        if _depth(steps) > DEEPEST:
            fault = f"Branches go at most {DEEPEST} deep. Put the rest in a table of its own."
            raise Unreadable(lines[0].number, fault)
        return steps

    def _is_a_die(self, name: str) -> bool:
        resized = re.compile(rf"(?:shrink|grow)s? (?:the )?{re.escape(name)}", re.IGNORECASE)
        is_declared = self.declared.get(name.casefold(), Counter(name)).is_die
        return is_declared or any(resized.search(each.words) for each in self.brackets if name)

    def _table_end(
        self, lines: list[Line], at: int, end: int, *, is_rolled: bool, is_a_list: bool
    ) -> int:
        """Where the table that starts at this line ends, or 0. It may start with headings."""
        if not lines[at].words or at == end:
            return 0
        rows = [n for n in range(at, end) if lines[n].is_row]
        if len(rows) < (1 if is_rolled else 2):
            listed = [line for line in lines[at:end] if line.words]
            is_bulleted = len(listed) > 1 and all(BULLET.match(e.raw.lstrip()) for e in listed)
            is_listed = is_a_list and len(listed) > 1 and all(e.words != "[]" for e in listed)
            return end if is_listed or (is_rolled and is_bulleted) else 0
        above = [line for line in lines[at : rows[0]] if line.words]
        if any(line.brackets for line in above) or (above and not _is_a_heading(above[0])):
            return 0
        last = rows[-1] + 1
        while last < end and lines[last].words:
            is_wrapped = lines[last].raw[0].isspace() or not lines[last - 1].text.strip(
                "0123456789-–+."
            )
            if lines[last].words == "[]" and not is_wrapped:
                break
            last += 1
        return last

    def _is_done(self, line: Line) -> bool:
        words = line.words
        if DECLARES.match(words) and not line.is_row and tried(words.rstrip("."), "declaration"):
            return True
        may_be = MAY_BE_DONE.match(words) and not line.is_row
        return bool(DONE.match(words) or (may_be and tried(_as_a_step(words), "sentence")))

    def table(self, lines: list[Line], roll: s.Roll | None) -> s.Roll:
        text = "\n".join(line.raw for line in lines)
        with on_line(next((line.number for line in lines if line.words), 1)):
            if roll and any(line.is_row for line in lines):
                said = read_lines(text, Preview(), MOST_ROWS + MOST_HEADINGS, MOST_CHARACTERS)
                entries = entries_of(said)
                is_numbered = any(each.span for each in entries)
                table = (
                    numbered_table(entries, Preview())
                    if is_numbered
                    else read_rolls(text, Preview())
                )
            else:
                die = f"{roll.value}\n" if roll and isinstance(roll.value, Expression) else ""
                table = read_rolls(die + text, Preview())
        rows, blocks = [], []
        placed: set[int] = set()
        for row in table.rows:
            shown, brackets = unmasked(row.text, self.brackets)
            placed |= set(map(id, brackets))
            rows.append((row.span, shown))
            blocks.append(self._done(brackets, ()))
        for lost in unmasked(text, self.brackets)[1]:
            if id(lost) not in placed:
                raise Unreadable(lost.line, "This is in no row. Start a second table with “Roll”.")
        return replace(roll or s.Roll(table.die), rows=tuple(rows), blocks=tuple(blocks))

    def _sentence(self, line: Line, before: Block) -> Block:
        shown, brackets = unmasked(line.text, self.brackets)
        if self._is_done(line):
            if DECLARES.match(line.words) and tried(line.words.rstrip("."), "declaration"):
                name, start = self._made(line.number, line.words.rstrip("."), "declaration")
                self.declared[name.casefold()] = _counter(name, start)
            else:
                brackets.insert(0, Bracket(line.number, _as_a_step(line.words)))
            shown = unmasked("".join(line.text.partition("\ue000")[1:]), self.brackets)[0]
        elif brackets and (branch := _branch_of(line, before)):
            block = self._done(brackets, ())
            with on_line(line.number):
                return shaped([branch, *block], before)
        elif (
            shown and not brackets and _is_choosing(before) and (branch := _branch_of(line, before))
        ):
            return shaped([branch, s.Nothing()], before)
        return self._done(brackets, (*before, s.Show(shown)) if shown else before)

    def _done(self, brackets: list[Bracket], before: Block) -> Block:
        steps = before
        for bracket in brackets:
            flat = self._made(bracket.line, bracket.words, "sentence")
            with on_line(bracket.line):
                steps = shaped(flat, steps)
                if _depth(closed(steps[len(before) :])) > DEEPEST:
                    raise Refusal(f"Branches go at most {DEEPEST} deep.")
        return (*steps[: len(before)], *closed(steps[len(before) :]))

    def counters(self, rule: Rule) -> dict[str, Counter]:
        found = dict(self.declared)
        for part in parts_of([rule.steps, *rule.tables.values()]):
            if isinstance(part, s.Resize):
                counter = found.get(part.name.casefold(), Counter(part.name))
                found[part.name.casefold()] = replace(counter, is_die=True)
        return found


def _latest(lines: list[Line]) -> Line:
    return next(line for line in reversed(lines) if line.words)


def _is_named(token: Any) -> bool:
    return token.type in ("QUANTITY", "NAME", "SECRETLY")


def _as_a_step(words: str) -> str:
    words = words.rstrip(".: ")
    return (
        words if words[:1].isalpha() and not re.match(r"d[0-9]", words, re.I) else f"roll {words}"
    )


def _is_a_heading(line: Line) -> bool:
    """Prose above a table is shown, but its die and the names of its columns are not."""
    return " | " in line.text or bool(re.search(r"\b[0-9]*d(?:[0-9]+|%)|^roll\b", line.text, re.I))


def _is_choosing(steps: Block) -> bool:
    return bool(steps) and isinstance(steps[-1], s.Options)


def _branch_of(line: Line, before: Block) -> Branch | None:
    """A line such as `Fail: [die]`, or one of the options under `Choose`."""
    label = LABEL.match(line.words)
    if label and label["word"]:
        return Branch(label["word"].casefold())
    if _is_choosing(before) and (label or BULLET.match(line.raw.lstrip()) or line.words[-1] == ":"):
        return Branch("option", label["option"] if label else line.words.strip(":[] "))
    return None


def _counter(name: str, start: v.Value | None) -> Counter:
    """One that starts at a lone die is that die."""
    if isinstance(start, Pool) and start.count == 1:
        return Counter(name, Number(start.sides), is_die=True)
    return Counter(name, start)


def _depth(steps: Block, deeper: int = 0) -> int:
    if deeper > DEEPEST:
        return deeper
    blocks = (_depth(block, deeper + 1) for step in steps for block in step.blocks if block)
    return max(blocks, default=deeper)
