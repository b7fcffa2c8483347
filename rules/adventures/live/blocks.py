"""The stat blocks in a text, each with the name that the words before it give."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from rules.adventures.live.foes import ROLES
from rules.adventures.live.heads import HEADS_AFTER, count_of, heads_before
from rules.adventures.live.monsters import Names
from rules.adventures.live.offers import Foes
from rules.adventures.live.prose import GAP, Prose
from rules.adventures.live.words import HEADS, SMALL, UNITS, VERBS, WORD
from rules.nouns import is_plural
from rules.statblocks.blocks import Block, find_blocks
from rules.statblocks.names import TRIM, find_title
from rules.statblocks.reading import LONGEST_NAME
from rules.typed import capitalized

# Looking for whole blocks is slow, and most rooms have none.
ANY_FIGURE = r"\b(AC|HD|Armou?r Class|Hit Di[ec]e?)[^a-z]"
MOST_BLOCKS = 300
LONGEST_BLOCK = 3000
LONGEST_TITLE = 6
UNNAMED = "Foe"
COUNTED = re.compile(rf"(?:{HEADS}|\ban?)(?: ?[x×])? (?=[^\W\d])", re.IGNORECASE)
PROPER = re.compile(r"(?<=[a-z,] )[A-Z][a-z]+(?: [A-Z][a-z]+)*")
# In "6 orcs and their chief (HD 4)", the figures are not the orcs'.
LEADER = re.compile(rf"\b(?:and|by|with) (?:an?|the|their|its) ({'|'.join(sorted(ROLES))})$")
# Some games start a block with it, and it is no part of the name.
INITIATIVE = re.compile(r"\bInit:? [+-]?[0-9]{1,2}[;,] ?$")
LEADING = re.compile(r"\W*(?:(?:the|and) )?", re.IGNORECASE)


class Stated(NamedTuple):
    # Of the words that name them, or else of their first figure.
    start: int
    end: int
    foes: Foes
    # Dice among the figures are the monster's own, and no buttons.
    figures: tuple[int, int]


def stat_blocks(prose: Prose, names: Names) -> Iterator[Stated]:
    text, after = prose.text, 0
    if not re.search(ANY_FIGURE, text, re.IGNORECASE):
        return
    for block in find_blocks(text)[:MOST_BLOCKS]:
        if not _is_a_creature(block):
            continue
        first, last = block.figures[0], block.figures[-1]
        figures = first.mark.start, last.end
        written = text[slice(*figures)][:LONGEST_BLOCK].rstrip(" .")
        if named := _name(prose, after, first.mark.start, names):
            start, end, foes = _counted(text, *named, written)
        else:
            start = first.mark.start
            end = start + len(text[start : min(first.end, first.mark.end + 3)].rstrip(TRIM))
            foes = Foes(UNNAMED, block=written)
        yield Stated(start, end, foes, figures)
        after = last.end


def _is_a_creature(block: Block) -> bool:
    """A door or a suit of armor may have an AC and little else."""
    return "hd" in block.fields or len(block.fields) > 2


def _counted(text: str, start: int, end: int, block: str) -> tuple[int, int, Foes]:
    count = ""
    if own := COUNTED.match(text, start, end):
        name, count = text[own.end() : end], count_of(own[0].rstrip(" x×"))
    else:
        name = text[start:end]
        if heads := heads_before(text, start):
            start, count = heads
    if inside := re.search(rf"(?:{HEADS_AFTER.pattern})$", name, re.IGNORECASE):
        name, count = name[: inside.start()], count_of(inside[1] or inside[2])
    elif after := HEADS_AFTER.match(text, end):
        end, count = after.end(), count_of(after[1] or after[2])
    name = name.strip(TRIM[:-2])[:LONGEST_NAME] or UNNAMED
    name = name.capitalize() if name.isupper() else name
    return start, end, Foes(capitalized(name), count, block=block)


def _name(prose: Prose, after: int, figures: int, names: Names) -> tuple[int, int] | None:
    text = prose.text
    after = max(after, figures - 1000)
    if initiative := INITIATIVE.search(text, after, figures):
        figures = initiative.start()
    end = after + len(text[after:figures].rstrip(TRIM[:-2] + GAP))
    if end <= after:
        return None
    if "\n" in text[end:figures] and (title := find_title(text[after:figures])).fields:
        start, line = after + title.start, text[after + title.start : after + title.end]
        end = start + len(line.rstrip(TRIM[:-2]))
    start = max(prose.sentence(end - 1, end - 1)[0], after)
    start = leading.end() if (leading := LEADING.match(text, start, end)) else start
    words = WORD.findall(text[start:end].lower())
    if not words:
        return None
    if label := re.match(r"[^:]*: (?=\w)", text[start:end]):
        start += label.end()
    bold = [
        (a, a + len(text[a : min(b, end)].rstrip(TRIM[:-2]))) for a, b in prose.bold_in(start, end)
    ]
    bold = [(a, b) for a, b in bold if WORD.search(text, a, b)]
    if bold:
        return bold[-1]
    # "The chief, Urg the Bold".
    own = re.compile(r".*, (?=[A-Z])").match(text, start, end) if text[start].islower() else None
    if _is_a_title(text[(at := own.end() if own else start) : end]):
        return at, end
    # "You will meet one soon" names nobody, though the sentence before it may.
    earlier = prose.bold_in(max(text.rfind("\n", 0, start), after), start)
    return _in_a_sentence(text, start, end, names) or next(reversed(earlier), None)


def _is_a_title(lead: str) -> bool:
    words = WORD.findall(
        re.sub(r"^an? |\([^()]*\)?$| the (?=[A-Z])| of (?:the )?(?=[A-Z])", " ", lead)
    )
    is_prose = VERBS.search(lead) and not lead.istitle() and len(words) > 2
    is_prose = is_prose or any(is_plural(each) and each.islower() for each in words[:-1])
    return (
        0 < len(words) <= LONGEST_TITLE and not is_prose and SMALL.isdisjoint(map(str.lower, words))
    )


def _in_a_sentence(text: str, start: int, end: int, names: Names) -> tuple[int, int] | None:
    if leader := LEADER.search(text, start, end):
        return leader.span(1)
    counted = [
        (each.start(), stop)
        for each in COUNTED.finditer(text, start, end)
        if (stop := _phrase_end(text, each.end(), end)) and each[0] != "one "
    ]
    known, proper = list(names.mentions(text, start, end)), list(PROPER.finditer(text, start, end))
    if (
        proper
        and proper[-1].end() == end
        and not (known and known[-1].end == end)
        and not (counted and counted[-1][1] == end)
    ):
        return proper[-1].span()
    if counted and counted[-1][1] == end and not known:
        return counted[-1]
    if known:
        last = known[-1]
        around = (each for each in counted if each[0] <= last.start and last.end <= each[1])
        stop = next(around, (0, last.end))[1]
        return last.start, stop if stop == end else last.end
    if numbered := [each for each in counted if not re.match("an? ", text[each[0] :][:3], re.I)]:
        return numbered[0]
    if proper:
        return proper[-1].span()
    if counted:
        return counted[0]
    first = WORD.search(text, start, end)
    stop = _phrase_end(text, first.start(), end) if first else 0
    return (first.start(), stop) if first and stop else None


def _phrase_end(text: str, start: int, limit: int) -> int:
    """Of the noun and its adjectives that start here. It is 0 if there is no such thing."""
    end, words = 0, list(WORD.finditer(text, start, limit))[:4]
    for place, word in enumerate(words):
        lower, is_last = word[0].lower(), word.end() == limit
        is_verb = (
            place and (lower.endswith(("ing", "ed")) or VERBS.fullmatch(lower)) and not is_last
        )
        if word.start() != (end + 1 if end else start) or lower in SMALL | UNITS or is_verb:
            break
        end = word.end()
        if is_plural(lower):
            break
    return end
