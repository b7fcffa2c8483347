"""An adventure's text as lines of Markdown, each known for a heading, verbatim or neither."""

import html
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rules.refusal import Refusal

MOST_LINES = 200_000
# Of a line that is not marked as a heading, and reads as one.
UNMARKED = 7
WRAPPED_AT = 35

# A stat block may wrap just before its "#AT 1".
_FIGURE = r"# ?(?i:at|atk|att|attacks?|app|appearing|enc)\b[.:]{0,2} ?[0-9]"
HEADING = re.compile(rf" {{0,3}}(?!{_FIGURE})(#{{1,6}})(?: +|(?=[A-Za-z]))(.*)")
UNDERLINE = re.compile(r" {0,3}(?:(={3,})|-{3,})")
FENCE = re.compile(r" {0,3}(?:```|~~~)")
BLOCK = re.compile(rf"\s*(?!{_FIGURE})(?:[-*+•>|#]\s|[>|]|\*\*|[0-9]{{1,3}}[.)]\s|!\[)")
PICTURE = re.compile(r"!\[([^\]]{1,60})\]\([^)]{0,300}\)")
_ORDINAL = (
    r"(?:[0-9]{1,2}(?:st|nd|rd|th)|first|second|third|fourth|fifth|sixth"
    r"|ground|top|upper|middle|lower)"
)
_CARDINAL = r"(?:-?[0-9]{1,2}[a-z]?|[IVX]{1,4}|one|two|three|four|five|six|seven|eight|nine|ten)"
LEVEL = re.compile(
    rf"(?:(?:the |key to (?:the )?)?(?:\w+ )?(?:sub-?)?(?:level|floor) {_CARDINAL}"
    rf"|(?:key to )?(?:the )?{_ORDINAL} (?:\w+ )?(?:level|floor)|(?-i:KEY TO [A-Z' ]+))"
    r"(?: key)?(?:$|[:.] | ?[-–—(] ?\w|[:.]$)",
    re.IGNORECASE,
)
APPENDIX = re.compile(
    r"(?:appendi(?:x|ces)\b.*|(?:monster |npc )?(?:stats|statistics|stat ?blocks)|bestiary|credits"
    r"|new (?:monsters|magic(?: items)?|spells)|conclu(?:sion|ding.*)|aftermath|epilogue|legal"
    r"|(?:open gam(?:e|ing) )?licen[sc]e\b.*|wandering monsters?\b.*|random encounters?\b.*"
    r"|rumou?rs?\b.*|further adventures?)",
    re.IGNORECASE,
)
TAG = re.compile(r"<(/?)([a-z][a-z0-9]{0,9})\b([^<>]{0,1000})>", re.IGNORECASE)
MARKS = {"i": "*", "em": "*", "b": "**", "strong": "**", "span": "", "a": "", "u": "", "br": "\n"}
BLOCKS = ("p", "div", "figure", "figcaption", "section", "ul", "ol", "center", "blockquote", "hr")


@dataclass(frozen=True)
class Line:
    text: str
    # A heading's depth, and its words.
    depth: int = 0
    words: str = ""
    # In a fence or a table, where nothing is a key.
    is_verbatim: bool = False

    @property
    def names_a_level(self) -> bool:
        return bool(self.depth and LEVEL.match(self.words))

    @property
    def starts_an_appendix(self) -> bool:
        return bool(self.depth and APPENDIX.fullmatch(self.words.rstrip(":")))


def lines_in(text: str) -> list[Line]:
    text = re.sub(r"[\x00-\x08\x0e-\x1f\u200b\ufeff\u00ad]", "", text).replace("\xa0", " ")
    raw = [line.rstrip() for line in TAG.sub(_as_markdown, text).splitlines()]
    if len(raw) > MOST_LINES:
        raise Refusal(f"An adventure can have at most {MOST_LINES:,} lines.")
    return list(_marked(raw))


def unmarked(text: str) -> str:
    return " ".join(re.sub(r"[*_`]+|\\(?=\W)|\{#[\w-]+\}", "", text).split())


def joined(lines: Sequence[Line]) -> str:
    """As Markdown, with the breaks that only a page's width made taken out."""
    pieces, last = [], Line("")
    for line in lines:
        pieces += [" ", line.text.lstrip()] if _runs_on(last, line) else ["\n", line.text]
        last = line
    return re.sub(r"\n{3,}", "\n\n", "".join(pieces)).strip("\n")


def _runs_on(last: Line, line: Line) -> bool:
    if last.depth or line.depth or last.is_verbatim or line.is_verbatim or not line.text:
        return False
    is_open = len(last.text) >= WRAPPED_AT and last.text[-1] not in '.!?:)*"”'
    is_open = is_open or last.text.lower().endswith(" vs.") or bool(re.match(_FIGURE, line.text))
    if line.text.startswith("**"):
        return is_open
    return bool(last.text) and not BLOCK.match(line.text) and (is_open or line.text[0].islower())


def _as_markdown(tag: re.Match[str]) -> str:
    closes, name = tag[1], tag[2].lower()
    if name == "img":
        alt = re.search(r'alt="([^"]*)"', tag[3])
        return html.unescape(alt[1]) if alt else ""
    if re.fullmatch("h[1-6]", name):
        return "\n" if closes else f"\n{'#' * int(name[1])} "
    if name == "li":
        return "" if closes else "\n- "
    return "\n" if name in BLOCKS else MARKS.get(name, tag[0])


def _marked(raw: list[str]) -> Iterator[Line]:
    is_fenced = False
    front_matter = raw[1:60].index("---") + 2 if raw[:1] == ["---"] and "---" in raw[1:60] else 0
    for number, text in enumerate(raw):
        before, after = raw[number - 1] if number else "", "".join(raw[number + 1 : number + 2])
        is_fence = bool(FENCE.match(text))
        is_fenced ^= is_fence
        if is_fenced or is_fence or number < front_matter or text.lstrip().startswith("|"):
            yield Line(text, is_verbatim=True)
        elif heading := HEADING.fullmatch(text):
            yield Line(text, len(heading[1]), unmarked(heading[2].rstrip("# ")))
        elif text and len(text) < 80 and not before and (rule := UNDERLINE.fullmatch(after)):
            depth, raw[number + 1] = 1 if rule[1] else 2, ""
            yield Line(f"{'#' * depth} {text}", depth, unmarked(text))
        elif words := _unmarked_heading(text, before):
            yield Line(text, UNMARKED, words)
        else:
            yield Line(text)


def _unmarked_heading(text: str, before: str) -> str:
    """A level's name may be only a line of its own, or the caption of its map."""
    if len(text) > 400 or (len(before) >= WRAPPED_AT and before[-1].isalpha()):
        return ""
    picture = PICTURE.fullmatch(text)
    words = unmarked(picture[1] if picture else text)
    is_brief = len(words) <= 50 and words[:1].upper() == words[:1] and not words.endswith(".")
    return words if is_brief and (LEVEL.match(words) or APPENDIX.fullmatch(words)) else ""
