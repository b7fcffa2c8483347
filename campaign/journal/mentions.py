"""A [[link]] as it is written: `[[Folder/Name#Heading|other words]]`."""

import re
from typing import NamedTuple
from urllib.parse import unquote

from campaign.core.comments import without_comments
from campaign.core.folding import fold

# In a table, Obsidian writes the bar with a backslash.
LINK = re.compile(r"!?\[\[([^\[\]|\n]{1,240}?)(?:\\?\|([^\[\]\n]{1,240}))?\]\]")
# Obsidian can also write `[other words](Name.md#Heading)`.
NOTE_FILE = re.compile(r"[^:#()<>\n]{1,240}\.md(?:#[^()<>\n]{0,240})?")
FILE_LINK = re.compile(rf"\]\(<?({NOTE_FILE.pattern})>?\)")


class Mention(NamedTuple):
    written: str
    label: str

    @classmethod
    def of(cls, link: re.Match[str]) -> "Mention":
        # After an embedded picture comes its size, and not a label.
        is_size = link[0][0] == "!" and re.fullmatch(r"\d+(x\d+)?", link[2] or "")
        return cls(link[1].strip(), "" if is_size else link[2] or "")

    @property
    def readings(self) -> dict[str, str]:
        """Each name that it may mean, with its heading. "Room #3" may be a title, so is first."""
        path, _, rest = self.written.partition("#")
        heading = "" if rest.startswith("^") else rest.rpartition("#")[2].strip()
        names = (path, path.rpartition("/")[2].removesuffix(".md"))
        return {fold(self.written): ""} | {fold(name): heading for name in names}

    def __str__(self) -> str:
        return self.label or self.written.partition("#^")[0].removeprefix("#")


def names_in(text: str) -> set[str]:
    mentions = {Mention.of(link) for link in LINK.finditer(text)}
    mentions |= {Mention(unquote(path), "") for path in FILE_LINK.findall(text)}
    return {name for mention in mentions for name in mention.readings if name}


def names_linked(body: str, secret: str) -> dict[str, bool]:
    """What a page links to, and whether only the GM can see that it does."""
    shown = names_in(without_comments(body))
    return {name: name not in shown for name in sorted(shown | names_in(f"{body}\n{secret}"))}


def without_links(text: str) -> str:
    return LINK.sub(lambda link: str(Mention.of(link)), text)
