"""Finding the brackets that are done, among those that are only text."""

import re
import unicodedata
from dataclasses import dataclass

from rules.house.rule import Unreadable
from rules.readers.lines import INVISIBLE, unmarked
from rules.typed import DASHES

COMMENT = re.compile(r"<!--.{0,2000}?-->", re.DOTALL)
QUOTES = str.maketrans(dict.fromkeys("“”„‟«»″", '"') | {"［": "[", "］": "]"})
SINGLY_QUOTED = re.compile(r"(?<![\w'])'([^'\"]{1,200})'(?!\w)")
TIMES = re.compile(r"(?<=[\w)])\*(?=[\w(])|(?<= )\*(?= )")
BRACKET = re.compile(
    r"\\[\[\]]"
    r"|!?\[\[[^\[\]]*\]\]"  # A wiki link.
    r"|!?\[[^\[\]]*\](?:\([^()\s]*(?: \"[^\"]*\")?\)|:(?= ?(?:http|/)))"  # A Markdown link.
    r"|\[(?:[^\[\]a-z]*|x|[\^!][\w-]+|(?:a?ac ?)?[0-9]+|sic|pp?\.? ?[0-9-]+)\]"  # AC 5 [14].
    r"|\[(?P<done>[^\[\]]*)\]"
    r"|(?P<stray>\[)",
    re.IGNORECASE,
)
# It stands for a bracket while the words around it are read.
MARK = re.compile("\ue000([a-j]+)\ue001")
LETTERS = str.maketrans("0123456789abcdefghij", "abcdefghij0123456789")


@dataclass(frozen=True)
class Bracket:
    line: int
    words: str


def lines_of(text: str) -> list[str]:
    """Each line as it is counted in a message. Comments are left out."""
    text = INVISIBLE.sub("", unicodedata.normalize("NFC", text))
    text = re.sub("[\ue000\ue001\ud800-\udfff]", "", text)
    text = COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text)
    return ["" if re.fullmatch(r"\s*```\w*\s*", line) else line for line in text.splitlines()]


def as_words(text: str) -> str:
    """With one kind of quote and dash, and no Markdown marks."""
    text = unicodedata.normalize("NFKC", text.translate(QUOTES).replace("½", " half "))
    return SINGLY_QUOTED.sub(r'"\1"', unmarked(TIMES.sub(" × ", text.translate(DASHES))))


def as_text(text: str) -> str:
    """With every bracket made text."""

    def escape(found: re.Match[str]) -> str:
        if found["done"] is not None:
            return f"\\[{found['done']}\\]"
        return "\\[" if found["stray"] else found[0]

    return "".join(BRACKET.sub(escape, line) for line in text.splitlines(keepends=True))


def masked(line: str, number: int, brackets: list[Bracket]) -> str:
    """With a mark for each bracket that is done, which is added to `brackets`."""

    def mask(found: re.Match[str]) -> str:
        if found["stray"]:
            is_nested = "]" in line[found.end() :]
            fault = "Brackets never nest." if is_nested else "A bracket is opened and not closed."
            raise Unreadable(number, f"{fault} For one that is only text, write \\[.")
        if found["done"] is None:
            return found[0]
        brackets.append(Bracket(number, as_words(found["done"])))
        return f"\ue000{str(len(brackets) - 1).translate(LETTERS)}\ue001"

    return BRACKET.sub(mask, line.replace("［", "[").replace("］", "]"))


def unmasked(text: str, brackets: list[Bracket]) -> tuple[str, list[Bracket]]:
    """The words that are shown, and the brackets that were among them."""
    found = [brackets[int(mark.translate(LETTERS))] for mark in MARK.findall(text)]
    shown = " ".join(MARK.sub(" ", text).split())
    if found:
        shown = re.sub(r" (?=[.,;:!?])", "", shown).strip(" |")
    return shown if any(map(str.isalnum, shown)) else "", found
