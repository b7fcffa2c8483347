"""A campaign's rules and tables as one text, which another campaign can take in."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

from rules.house.lines import is_a_trigger
from rules.house.reading import HEADING, LONGEST_SET
from rules.readers.lines import LONGEST_LINE, unmarked
from rules.refusal import Refusal
from rules.typed import unfenced

MOST_PARTS = 1000
# Under a title: "<!-- tenfoot: off; secret; item: Silver ring -->".
SETTINGS = re.compile(
    r"\s*<!-- ?tenfoot:(?P<marks>[a-z; ]*?)(?:(?P<tie>item|class|monster): (?P<name>.*?))? ?-->\s*"
)


@dataclass(frozen=True)
class Shared:
    title: str
    # All that is under the title.
    body: str
    enabled: bool = True
    secret: bool = False
    tie: str = ""
    tied_to: str = ""
    is_table: bool = False
    pinned: bool = False
    # The line of the whole text on which its body starts.
    line: int = 1

    @property
    def text(self) -> str:
        return titled(self.title, self.body)


def titled(title: str, body: str) -> str:
    return f"# {title}\n{body}".rstrip() if title else body


def split_title(text: str) -> tuple[str, str]:
    """The title is empty if the text does not start with one."""
    first, _, body = text.lstrip().partition("\n")
    return (first[2:].strip(), body) if first.startswith("# ") else ("", text)


def _titles(lines: list[str], *, may_be_bare: bool = False) -> dict[int, str]:
    """By line: each "#" heading, and any other that has a trigger under it."""
    said = [
        (at, line) for at, line in enumerate(lines) if line.strip() and len(line) <= LONGEST_LINE
    ]
    titles = {}
    for (at, line), (_, below) in pairwise([*said, (0, "")]):
        heading = HEADING.fullmatch(line)
        is_bare = (
            may_be_bare
            and at == said[0][0]
            and not ("[" in line or "<!--" in line or _says_when(line))
        )
        if (heading and heading["marks"] == "#") or ((heading or is_bare) and _says_when(below)):
            titles[at] = (heading["title"] if heading else unmarked(line)).strip().rstrip(":")
    return titles


def _says_when(line: str) -> bool:
    return is_a_trigger(unmarked(line.partition("[")[0]).strip())


def write_set(rules: Iterable[Shared]) -> str:
    return "\n\n".join(map(_written, rules))


def _written(rule: Shared) -> str:
    marks = {
        "table": rule.is_table,
        "pinned": rule.pinned,
        "off": not rule.enabled,
        "secret": rule.secret,
        f"{rule.tie}: {rule.tied_to}": bool(rule.tie),
    }
    settings = "; ".join(mark for mark, is_so in marks.items() if is_so)
    lines = rule.body.splitlines()
    for at in _titles(lines):
        lines[at] = f"\\{lines[at].lstrip()}"
    return titled(rule.title, "\n".join([f"<!-- tenfoot: {settings} -->"] * bool(settings) + lines))


def read_set(text: str) -> list[Shared]:
    """Whatever comes before the first title is a rule with none."""
    if len(text) > LONGEST_SET:
        raise Refusal(f"Paste at most {LONGEST_SET:,} characters at a time.")
    lines = unfenced(text).splitlines()
    titles = {-1: ""} | _titles(lines, may_be_bare=True)
    if len(titles) > MOST_PARTS:
        raise Refusal(f"Paste fewer than {MOST_PARTS:,} rules and tables at a time.")
    spans = pairwise([*titles, len(lines)])
    parts = [_shared(titles[at], at + 2, lines[at + 1 : end]) for at, end in spans]
    # A document's own title has nothing under it, and is no rule.
    return [part for part in parts if part.body] or parts[-1:]


def _shared(title: str, start: int, lines: list[str]) -> Shared:
    first = next((index for index, line in enumerate(lines) if line.strip()), 0)
    settings = SETTINGS.fullmatch(lines[first]) if lines else None
    skipped = first + 1 if settings else 0
    kept = (line[1:] if line.startswith("\\#") else line for line in lines)
    body = "\n".join(list(kept)[skipped:]).rstrip()
    if not settings:
        return Shared(title, body, line=start)
    marks = settings["marks"].replace(";", " ").split()
    return Shared(
        title,
        body,
        enabled="off" not in marks,
        secret="secret" in marks,
        tie=settings["tie"] or "",
        tied_to=settings["name"] or "",
        is_table="table" in marks,
        pinned="pinned" in marks,
        line=start + skipped,
    )
