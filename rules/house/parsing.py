"""Parsing one sentence, where a word means whatever fits in its place."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from rapidfuzz.distance import OSA

from rules.house.grammar import lark_parser
from rules.house.scanning import Atom, Match, atoms_of, matches_at, spellings
from rules.house.vocabulary import EXAMPLES
from rules.house.words import FILLERS, WORDS
from rules.refusal import Refusal

if TYPE_CHECKING:
    from lark import Tree
    from lark.parsers.lalr_interactive_parser import InteractiveParser

MOST_WORDS = 120
MOST_TRIES = 20_000


def parse(text: str, start: str) -> "Tree[Any]":
    """Each token's value is its meaning."""
    atoms = atoms_of(text)
    if len(atoms) > MOST_WORDS:
        raise Refusal(f"At most {MOST_WORDS} words go in one pair of brackets, or say when.")
    search = _Search(text, atoms)
    found = search.path(lark_parser().parse_interactive(start=start), 0)
    if found is None:
        raise Refusal(f"{search.complaint()} {_examples(atoms, start)}".strip())
    # The search's copies share their half-built trees, so the tree is built afresh.
    parser = lark_parser().parse_interactive(start=start)
    for match in found:
        _feed(parser, match)
    tree: Tree[Any] = parser.feed_eof()
    return tree


def _feed(parser: "InteractiveParser", match: Match) -> bool:
    from lark import Token, UnexpectedToken

    try:
        parser.feed_token(Token(match.terminal, match.meaning))
    except UnexpectedToken:
        return False
    return True


class _Search:
    """Depth first, for the likeliest reading of each word that lets the sentence end."""

    def __init__(self, text: str, atoms: list[Atom]) -> None:
        self.text, self.atoms = text, atoms
        self.matches = [matches_at(text, atoms, at) for at in range(len(atoms))]
        self.tried: set[tuple[int, ...]] = set()
        # What could have come at each word that was reached, and the likeliest reading so far.
        self.expected: dict[int, set[str]] = {}
        self.parsers: dict[int, InteractiveParser] = {}

    def path(self, parser: "InteractiveParser", at: int) -> list[Match] | None:
        state = (at, *parser.parser_state.state_stack)
        if state in self.tried:
            return None
        if len(self.tried) > MOST_TRIES:
            raise Refusal("This is too tangled to read. Part it into several pairs of brackets.")
        self.tried.add(state)
        choices = parser.choices()
        self.expected.setdefault(at, set()).update(choices)
        self.parsers.setdefault(at, parser)
        if at == len(self.atoms):
            return [] if _feed(parser.copy(deepcopy_values=False), Match("$END", "", 0)) else None
        for match in self.matches[at]:
            if not match.terminal:
                if (rest := self.path(parser, at + 1)) is not None:
                    return rest
            elif match.terminal in choices:
                onward = parser.copy(deepcopy_values=False)
                if (
                    _feed(onward, match)
                    and (rest := self.path(onward, at + match.length)) is not None
                ):
                    return [match, *rest]
        return None

    def complaint(self) -> str:
        reached = max(self.expected)
        # An unknown word may have been taken for a name, and only later in its phrase led nowhere.
        pauses = [at for at, atom in enumerate(self.atoms[: reached - 1]) if atom.text in ",;"]
        named = {name.stem for word, name in pairwise(self.atoms) if word.stem == "as"}
        unknown = [
            (at, atom.text)
            for at, atom in enumerate(self.atoms[: reached + 3])
            if atom.kind == "word" and atom.stem not in _every_stem()
            if at >= max(pauses, default=0) and atom.stem not in named
        ]
        for at, word in unknown:
            if meant := slip_for(word, words_of(self.expected.get(at, ()))) or slip_for(
                word, words_of(WORDS)
            ):
                return not_understood(word, meant)
        # With a capital, one that was taken for a name is likely to be one.
        unknown = [(at, word) for at, word in unknown if not (0 < at < reached and word.istitle())]
        if unknown and (unknown[0][0] == 0 or unknown[-1][0] <= reached):
            at, word = unknown[0] if unknown[0][0] == 0 else unknown[-1]
            return not_understood(word, nearest(word, words_of(self.expected.get(at, WORDS))))
        if reached == len(self.atoms):
            return f"“{self.text.strip()}” ends too soon. {self._hint(reached)}".strip()
        word = self.atoms[reached].text
        if word == '"':
            return "A quotation mark is opened and not closed."
        return f"“{word}” is out of place in “{self.text.strip()}”. {self._hint(reached)}".strip()

    def _hint(self, at: int) -> str:
        wanted = [
            hint
            for terminal, hint in HINTS.items()
            if _feed(self.parsers[at].copy(deepcopy_values=False), Match(terminal, "", 0))
        ]
        return f"Try {' or '.join(wanted[:2])} there." if wanted else ""


def _examples(atoms: list[Atom], start: str) -> str:
    """Those that share most with what was written. A word counts for more if few have it."""
    known, written = _example_words(start), _telling(atoms)
    uses = Counter(word for words in known.values() for word in words)

    def likeness(example: str) -> float:
        return sum(1 / uses[word] for word in sorted(known[example] & written))

    ranked = sorted(known, key=likeness, reverse=True)
    best = [*ranked[:1], *filter(likeness, ranked[1:2])]
    return f"Write it like {' or '.join(f'“{each}”' for each in best)}." if best else ""


@cache
def _example_words(start: str) -> dict[str, set[str]]:
    return {each: _telling(atoms_of(each)) for each in EXAMPLES.get(start, ())}


def _telling(atoms: list[Atom]) -> set[str]:
    idle = {atom.stem for atom in atoms_of(f"{FILLERS} for and with in on if when PC")}
    return {atom.stem for atom in atoms if atom.kind == "word"} - idle


HINTS = {
    "THREAT": "a threat such as “poison”",
    "ABILITY": "an ability such as “STR”",
    "BUILT_IN": "“the 0 HP rule”, “overnight healing”, “the critical hit”, “the wandering check”",
    "CYCLE": "“round”, “dungeon turn”, “morning”, “session”",
    "PERIOD": "“a fight”, “a day”, “a session”",
}


@cache
def _words_in(terminal: str) -> tuple[str, ...]:
    ways = " ".join(way for each in WORDS.get(terminal, {}).values() for way in spellings(each))
    return tuple(dict.fromkeys(re.findall(r"[^\W\d_][\w-]+", ways)))


def words_of(terminals: Iterable[str]) -> list[str]:
    wanted = set(terminals)
    return [word for terminal in WORDS if terminal in wanted for word in _words_in(terminal)]


@cache
def _every_stem() -> frozenset[str]:
    ways = (way for each in WORDS.values() for ways in each.values() for way in spellings(ways))
    return frozenset(atom.stem for atom in atoms_of(" ".join(ways)))


def nearest(word: str, known: Iterable[str]) -> str:
    def distance(other: str) -> float:
        return OSA.normalized_distance(word.casefold(), other.casefold())

    return min(list(known) or words_of(WORDS), key=distance)


def slip_for(word: str, known: Iterable[str]) -> str:
    """The known word that this is one slip of the fingers from, if any."""
    if len(word) < 3 or not (known := list(known)):
        return ""
    meant = nearest(word, known)
    return meant if OSA.distance(word.casefold(), meant.casefold()) == 1 else ""


def not_understood(word: str, meant: str) -> str:
    return f"“{word}” is not understood. The nearest known word is “{meant}”."
