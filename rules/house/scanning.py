"""Cutting a sentence into words, and finding each thing that a run of words could be."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import Any

from rules.house.words import ARTICLES, FILLERS, WORDS
from rules.notation import read_dice
from rules.readers.numbers import OPEN, VALUES, Span, take_span
from rules.refusal import Refusal

LARGEST = 1_000_000
LONGEST_NAME = 60
ATOM = re.compile(
    r'(?P<string>"[^"]*")'
    r"|(?P<dice>[0-9]*d(?:[0-9]+|%)!?(?:(?:kh|kl|dh|dl|k)[0-9]*(?![a-z]))?!?)"
    r"|(?P<number>[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|[0-9]+)"
    r"|(?P<word>hit[ -]?points?\b|n't|'[st]\b|x(?=d?[0-9])|[^\W\d_]+?(?=n't)|[^\W\d_]+)"
    r"|(?P<mark>[<>=!]=|=[<>]|<>|->"
    # A hyphen within a word is as a space.
    r"|(?!(?<=[^\W\d_])-[^\W\d_]{2}|(?<=[0-9])-in-|(?<=in)-[0-9])\S)",
    re.IGNORECASE,
)
IRREGULAR = {"has": "have", "does": "do", "goes": "go", "is": "is", "as": "as"}
IRREGULAR |= {"are": "is", "'s": "'s", "vs": "vs", "its": "its", "his": "his", "axes": "axe"}
NUMBERS = VALUES | {"zero": 0}
OPERATORS = ("+", "-", "x", "×", "*", "/")
GROUP = re.compile(r"\(([^()]*/[^()]*)\)")
# A name of the GM's own holds none of these, nor a word for a number of the game's.
STRUCTURE = """and or not no if unless then else for per with in on at as by from until vs x d up
    all each every after when times than pass fail half have again 's n't more less higher
    lower above below fewer greater without pc extra next another excess knock equal chance
    advantage disadvantage success failure whose"""
BOUNDS = (["at", "least"], ["at", "most"])
NEVER_KNOWN = ("KIND_NAME", "OWN_CONDITION")
# Nor does such a name start with one of these.
WHOLE = ("KIND", "ADJECTIVE")
# After "roll", these start its dice and not the name of a table.
NO_TITLE = re.compile(
    r"(?:(?:an?|the|your) )?"
    r"(?:[0-9]*d[0-9%(]|hit die\b|weapon(?:'s)? (?:dam|di)|(?:extra )?damage di|twice on)",
    re.IGNORECASE,
)
BEFORE_A_LABEL = ("choose", "either", "or", "between")
SPANS = ("SPAN", "ROLLED", "AMOUNT", "FACE")
# Only after one of these is a bare number the face of a d20.
BEFORE_A_FACE = ("roll", "on")
# How many words a name of each kind may have.
NAMES = {"NAME": 3, "NAME_FIRST": 3, "HELD_NAME": 3, "WORD": 3, "KIND_NAME": 2, "OWN_CONDITION": 2}
NAMES |= {"BARE_LABEL": 3}


@dataclass(frozen=True)
class Atom:
    kind: str
    text: str
    stem: str
    start: int
    end: int


@dataclass(frozen=True)
class Match:
    """With no terminal, it is a word to pass over."""

    terminal: str
    meaning: Any
    length: int


def atoms_of(text: str) -> list[Atom]:
    atoms = []
    for found in ATOM.finditer(text):
        kind, stem = found.lastgroup or "", _stem(found[0].casefold())
        if stem in NUMBERS:
            kind, stem = "number", str(NUMBERS[stem])
        atoms.append(Atom(kind, found[0], stem, *found.span()))
    return atoms


def _stem(word: str) -> str:
    if word.startswith("hit") and "point" in word:
        return "hp"
    return IRREGULAR.get(word) or re.sub(
        r"(?<=ch|sh|ss)es$|(?<=[^s]{2})s$|(?<=s.)s$", "", word
    ).replace("ie", "y")


def spellings(ways: str) -> list[str]:
    """Each way to say something, with its choices spelled out."""
    found = []
    for way in ways.split("|"):
        parts = GROUP.split(way)
        choices = [part.split("/") if index % 2 else [part] for index, part in enumerate(parts)]
        found += [" ".join("".join(chosen).split()) for chosen in product(*choices)]
    return found


@cache
def _stems(words: str) -> frozenset[str]:
    return frozenset(atom.stem for atom in atoms_of(words))


@cache
def _phrases() -> dict[str, list[tuple[tuple[str, ...], str, str]]]:
    """By their first word."""
    found = defaultdict(list)
    for terminal, meanings in WORDS.items():
        for meaning, ways in meanings.items():
            for way in spellings(ways):
                whole = [atom.stem for atom in atoms_of(way)]
                bare = [stem for stem in whole if stem not in _stems(ARTICLES)]
                stems = tuple(whole if terminal == "_A" else bare or whole)
                found[stems[0]].append((stems, terminal, meaning))
    return {first: list(dict.fromkeys(each)) for first, each in found.items()}


@cache
def _reserved() -> frozenset[str]:
    numbers = (
        stems[0]
        for each in _phrases().values()
        for stems, terminal, _ in each
        if len(stems) == 1 and terminal in ("QUANTITY", "UNIT", "MODIFIED")
    )
    return _stems(f"{STRUCTURE} {FILLERS}") | (frozenset(numbers) - {"wound"})


def matches_at(text: str, atoms: list[Atom], at: int) -> list[Match]:
    """In the order to try them: the longest phrase first, and a name of the GM's own last."""
    known = [*_known(atoms, at), *_numbers(text, atoms, at)]
    known.sort(key=lambda match: -match.length)
    filler = [Match("", None, 1)] if atoms[at].stem in _stems(FILLERS) else []
    longest = known[0].length if known else 0
    longest = len(atoms) if any(match.terminal in WHOLE for match in known) else longest
    # How many words a name of each kind must have, to be more than a known phrase.
    beyond = dict.fromkeys(NEVER_KNOWN, longest)
    beyond["WORD"] = max((match.length for match in known if match.terminal == "STATE"), default=0)
    if at and atoms[at - 1].kind == "word" and atoms[at - 1].stem not in BEFORE_A_LABEL:
        beyond["BARE_LABEL"] = len(atoms)
    names = (m for m in _names(text, atoms, at) if m.length > beyond.get(m.terminal, 0))
    return [*known, *filler, *names]


def _known(atoms: list[Atom], at: int) -> Iterator[Match]:
    for stems, terminal, meaning in _phrases().get(atoms[at].stem, ()):
        end = at
        for stem in stems:
            while end < len(atoms) and stem != atoms[end].stem in _stems(ARTICLES):
                end += 1
            if end == len(atoms) or atoms[end].stem != stem:
                break
            end += 1
        else:
            yield Match(terminal, meaning, end - at)


def _numbers(text: str, atoms: list[Atom], at: int) -> Iterator[Match]:
    atom = atoms[at]
    if atom.kind == "string":
        for terminal in ("OFFERED", "LABEL", "STRING", "QUOTED"):
            yield Match(terminal, " ".join(atom.text[1:-1].split()), 1)
    yield from _dice(text, atoms, at)
    stems = [each.stem for each in atoms[at : at + 3]]
    kinds = [each.kind for each in atoms[at : at + 3]]
    if atom.kind == "number":
        number = _number(atom)
        yield from (Match(terminal, number, 1) for terminal in ("NUMBER", "COUNT"))
        if stems[1:2] == ["in"] and kinds[2:] == ["number"]:
            yield Match("ODDS", (number, _number(atoms[at + 2])), 3)
        elif stems[1:2] == ["%"]:
            yield Match("ODDS", (number, 100), 2)
            yield Match("PORTION", f"{number}/100", 2)
        if number >= OPEN:
            yield Match("AMOUNT", Span(number, number), 1)
    if stems[0] == "-" and kinds[1:2] == ["number"]:
        yield Match("PENALTY", -_number(atoms[at + 1]), 2)
    if taken := take_span(text[atom.start : atom.start + 30]):
        span, end = taken[0], atom.start + taken[1]
        inside = [each for each in atoms[at:] if each.start < end]
        # A span's open end is only so far off, so large numbers are compared instead.
        is_small = not re.search("[0-9]{4}|999", text[atom.start : end])
        if inside[-1].end == end and span.low <= span.high and is_small:
            yield from (Match(each, span, len(inside)) for each in _spans_at(atoms, at))


def _spans_at(atoms: list[Atom], at: int) -> tuple[str, ...]:
    before = [each for each in atoms[:at] if each.stem not in _stems(FILLERS)]
    if before and before[-1].kind == "number" and before[-1].end == atoms[at].start:
        return ()  # The "-2" of "1-2".
    return SPANS if before and before[-1].stem in BEFORE_A_FACE else SPANS[:-1]


def _number(atom: Atom) -> int:
    digits = atom.stem.replace(",", "")
    if len(digits) > 9 or int(digits) > LARGEST:
        raise Refusal(f"A number can be at most {LARGEST:,}.")
    return int(digits)


def _dice(text: str, atoms: list[Atom], at: int) -> Iterator[Match]:
    """A whole sum of dice is read as it is anywhere else, so 1d4+2 x 10 multiplies it all."""
    atom, end = atoms[at], at
    if atom.kind == "dice":
        yield Match("DICE", read_dice(atom.text), 1)
        if sides := re.fullmatch(r"1?d([0-9]+)", atom.stem):
            yield Match("SIDES", int(sides[1]), 1)
    while end < len(atoms) and (atoms[end].kind in ("dice", "number"), (end - at) % 2) != (
        False,
        0,
    ):
        if (end - at) % 2 and atoms[end].stem not in OPERATORS:
            break
        end += 1
    is_whole = (end - at) % 2 and not (at and atoms[at - 1].stem in OPERATORS)
    written = text[atom.start : atoms[end - 1].end]
    if is_whole and end - at > 1 and re.search(r"d|^[0-9]+-[0-9]+$", written, re.IGNORECASE):
        with suppress(Refusal):
            yield Match("DICE", read_dice(written), end - at)


def _names(text: str, atoms: list[Atom], at: int) -> Iterator[Match]:
    """The shortest first, so that a name swallows nothing that means something."""
    is_own = is_title = atoms[at].kind == "word"
    is_own &= [each.stem for each in atoms[at - 1 : at + 1]] not in BOUNDS
    for end in range(at, len(atoms)):
        atom, name = atoms[end], text[atoms[at].start : atoms[end].end]
        is_own = is_own and atom.kind == "word" and atom.stem not in _reserved()
        is_title = is_title and atom.kind != "string" and atom.stem not in ",;:+"
        if not is_title or len(name) > LONGEST_NAME:
            return
        length = end - at + 1
        if not NO_TITLE.match(name + text[atom.end :]):
            yield Match("TITLE", name, length)
        if is_own:
            yield from (Match(each, name, length) for each, most in NAMES.items() if length <= most)
