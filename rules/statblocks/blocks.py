"""Cutting running text into stat blocks, and each block into its figures."""

import re
from dataclasses import dataclass, field
from itertools import islice

from rules.refusal import Refusal
from rules.statblocks.keyed import keyed_blocks, read_keyed
from rules.statblocks.labels import DEFINING
from rules.statblocks.marks import LABEL, Mark, find_marks, without_markup
from rules.statblocks.names import TRIM, find_title
from rules.statblocks.reading import MOST_MONSTERS, Reading, check_how_many, read_fields
from rules.statblocks.unlabeled import DAMAGE, take_unlabeled

MOST_MARKS = MOST_MONSTERS * 24
LONGEST_VALUE = 4000
REPEATABLE = {"special", "other"}
# Its released name.
UNLABELED = DAMAGE

STOP = re.compile(r"[()\[\]\n]|(?<!\bvs)(?<!\bft)\.(?=\s)", re.IGNORECASE)
RUNS_ON = re.compile(r"(?:[,/+×&-]|\b(?:or|and|plus|by|per|x))[ ]*$", re.IGNORECASE)
CARRIES_ON = re.compile(
    r" {0,4}(?:[(\[/+×&]|(?:or|and|plus|each)\b|\d{0,3}[d-]\d{1,3} *(?:[(/.\n]|$))"
)
MORE_HP = re.compile(r"[ \d,☐□❑❏▢◻○◯☑☒■]{1,200}(?:[.\n]|$)")
BLANK_LINE = re.compile(r"\n {0,8}\n")
LIKE_A_NAME = re.compile(r"(?:\d{1,3} )?[A-Z][a-z]")


@dataclass
class Figure:
    mark: Mark
    # Where its value ends, and where the next label starts.
    end: int
    limit: int


@dataclass
class Block:
    figures: list[Figure] = field(default_factory=list)
    fields: set[str] = field(default_factory=set)

    def add(self, figure: Figure) -> None:
        self.figures.append(figure)
        self.fields |= {figure.mark.field} - REPEATABLE

    @property
    def stands_alone(self) -> bool:
        return len(self.fields) > 1 and bool(self.fields & DEFINING)


def read_statblocks(original: str) -> list[Reading]:
    text, readings, position = re.sub(r"\r\n?", "\n", original), [], 0
    for block in keyed_blocks(text):
        readings += [*_read_running(text[position : block.start()]), read_keyed(block[0])]
        position = block.end()
        check_how_many(len(readings))
    readings += _read_running(text[position:] if position else original)
    check_how_many(len(readings))
    return readings


def find_blocks(text: str) -> list[Block]:
    """Where the figures are, in a text that has no markup."""
    marks = list(islice(find_marks(text), MOST_MARKS + 1))
    if len(marks) > MOST_MARKS:
        raise Refusal(f"That is too much to read at once. The limit is {MOST_MONSTERS:,} monsters.")
    return _blocks(text, _runs(text, marks))


def _read_running(original: str) -> list[Reading]:
    text = without_markup(original)
    blocks = find_blocks(text)
    check_how_many(len(blocks))
    leads = [0, *(block.figures[-1].end for block in blocks)]
    spans = [slice(at, b.figures[0].mark.start) for at, b in zip(leads, blocks, strict=False)]
    titles = [find_title(text[span], original[span]) for span in spans]
    starts = [at + title.start for at, title in zip(leads, titles, strict=False)]
    readings = []
    for index, (block, title) in enumerate(zip(blocks, titles, strict=True)):
        end = starts[index + 1] if index + 1 < len(blocks) else len(text)
        intro = text[leads[index] + title.end : block.figures[0].mark.start]
        whole = original[starts[index] if index else 0 : end]
        reading = _read(text, block, title.fields, intro, end, whole)
        readings.append(reading.warned(title.doubt, "count") if title.doubt else reading)
    return readings


def _value_end(text: str, mark: Mark, limit: int) -> int:
    """A value ends with its sentence, its line, or the bracket around the whole block."""
    limit = min(limit, mark.end + LONGEST_VALUE)
    value = text[mark.end : limit]
    start = mark.end + len(value) - len(value.lstrip())
    if BLANK_LINE.search(text, mark.end, start) and not text[start : start + 1].isdigit():
        return mark.end
    depth = 0
    for stop in STOP.finditer(text, start, limit):
        at = stop.start()
        if stop[0] in "([":
            depth += 1
        elif stop[0] in ")]":
            if (depth := depth - 1) < 0:
                return at
        elif stop[0] == ".":
            if not depth:
                return at
        elif BLANK_LINE.match(text, at) or not _wraps(text, mark, at, depth):
            return at
    return limit


def _wraps(text: str, mark: Mark, at: int, depth: int) -> bool:
    if LIKE_A_NAME.match(text, at + 1):
        return False
    more_hp = mark.field == "hp" and MORE_HP.match(text, at + 1)
    runs_on = RUNS_ON.search(text, max(at - 8, mark.end), at)
    return bool(depth or more_hp or runs_on or CARRIES_ON.match(text, at + 1))


def _runs(text: str, marks: list[Mark]) -> list[Block]:
    """Figures that follow one another with no other text between, and none twice."""
    runs = [Block()]
    for mark, after in zip(marks, [*marks[1:], None], strict=False):
        limit = after.start if after else len(text)
        runs[-1].add(figure := Figure(mark, _value_end(text, mark, limit), limit))
        if not after:
            break
        rest = text[figure.end : limit]
        if after.field in runs[-1].fields:
            if not rest.strip(TRIM):
                _give_back_name(text, figure)
            runs.append(Block())
        elif rest.strip(TRIM):
            wrapped = rest[0] == "\n" and len(rest) < 200 and rest.rstrip()[-1] in ",;"
            if wrapped and not BLANK_LINE.search(rest) and not LIKE_A_NAME.match(rest.lstrip()):
                figure.end = limit
            else:
                runs.append(Block())
    return [run for run in runs if run.figures]


def _give_back_name(text: str, figure: Figure) -> None:
    """In "ML 7; Ogre: AC 5", the next name follows a value on its line."""
    value = text[figure.mark.end : figure.end]
    if found := re.search(r"[;,\n] ?((?:\d{1,3} )?[^\W\d][^;,\n]{2,60}[:(\[-]) {0,3}$", value):
        figure.end = figure.mark.end + found.start(1)


def _blocks(text: str, runs: list[Block]) -> list[Block]:
    """A stray run carries on the block before it, starts the one after it, or is prose."""
    blocks: list[Block] = []
    previous = None
    for run in runs:
        first, last = run.figures[0].mark, blocks[-1] if blocks else None
        if last and not last.fields & run.fields:
            gap = text[last.figures[-1].end : first.start] if previous is last else "\n\n"
            near = len(gap) < 200 and not BLANK_LINE.search(gap)
            titled = run.stands_alone and last.stands_alone and gap.rstrip()[-1:] in ":([-"
            if not titled and (
                near if run.stands_alone else first.firm or (near and len(run.fields) > 1)
            ):
                if near and gap[:1] == "\n" and ":" not in gap and not LIKE_A_NAME.match(gap, 1):
                    last.figures[-1].end = first.start
                for figure in run.figures:
                    last.add(figure)
                previous = last
                continue
        opens = first.firm or _follows_a_title(text, first)
        if run.stands_alone or (opens and run.fields and (not last or run.fields & DEFINING)):
            blocks.append(run)
        previous = run
    return [block for block in blocks if block.fields & DEFINING or len(block.fields) > 2]


def _follows_a_title(text: str, mark: Mark) -> bool:
    before = text[max(mark.start - 6, 0) : mark.start].rstrip()
    return not before or before[-1] in ":([-"


def _read(
    text: str, block: Block, title: dict[str, str], intro: str, end: int, whole: str
) -> Reading:
    written: dict[str, str] = {}
    special = [intro]
    starts = [*(figure.mark.start for figure in block.figures[1:]), end]
    for figure, following in zip(block.figures, starts, strict=True):
        mark = figure.mark
        label = text[mark.start : mark.end].strip(TRIM).lower()
        if mark.field == "special":
            special.append(text[mark.end if label == "special" else mark.start : following])
            continue
        value = re.sub(r"(?<=[a-z])- ?\n(?=[a-z])", "", text[mark.end : figure.end])
        value = " ".join(re.sub(r"\| {0,2}:?-{3,80}|[|•]", " ", value).split()).strip(" ,;:./")
        written[mark.field] = value.partition("/")[2] if label.endswith("/xp") else value
        special.append(text[figure.end : following])
    unlabeled = take_unlabeled(written)
    notes = (_as_prose(part) for part in special if part.strip(TRIM))
    reading = read_fields(title | written | {"special": "\n".join(notes)}, whole.rstrip(" \n#"))
    if unlabeled:
        reading = reading.warned(f"“{unlabeled}” has no label, and is read as damage.", "attacks")
    ending = text[max(block.figures[-1].mark.start, end - 200) : end].rstrip()
    if end - block.figures[-1].end < 4 and _is_cut_off(ending):
        last = " ".join(ending.split())[-30:]
        return reading.warned(f"The text seems to be cut off, at “{last}”.")
    return reading


def _as_prose(text: str) -> str:
    lines = (" ".join(line.split()) for line in text.lstrip(TRIM).rstrip(" \n,;|#").split("\n"))
    return "\n".join(filter(None, lines)).replace("∗", "*")


def _is_cut_off(ending: str) -> bool:
    last_word = re.split(r"[,;\n] ?", ending)[-1]
    dangling = RUNS_ON.search(ending) or re.search(r"\dd$", ending)
    bare_label = len(last_word) > 1 and (found := LABEL.fullmatch(last_word)) and found["label"]
    return bool(dangling or bare_label) or ending.count("(") > ending.count(")")
