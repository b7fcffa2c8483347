"""Spells, as a sheet or a module lists them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from rules.catalog import Catalog
from rules.readers.columns import Columns
from rules.readers.lines import read_lines
from rules.readers.numbers import ORDINALS
from rules.readers.phrases import BRACKETED, COMMA, Index, parted, shortened, tidy
from rules.readers.preview import Preview
from rules.spells import HIGHEST_LEVEL, LISTS, Spell
from rules.typed import plain

COLUMNS = Columns({"name": "(?:spell )?name|spells?", "level": "(?:spell )?level|lvl|lv"}, ["name"])
_NTH = rf"[1-9](?:st|nd|rd|th)|{'|'.join(ORDINALS)}"
LEVEL = re.compile(
    rf"\b(?:(?:level|lvl|lv|l)\.? ?(?P<n>[1-9])|(?P<nth>{_NTH})(?:[ -]level|(?=$|[:)\]])))"
    r"(?: spells)?(?!\w)",
    re.IGNORECASE | re.ASCII,
)
LABEL = re.compile(
    r"(?:(?:known|prepared|memori[sz]ed|cleric(?:al)?|magic[ -]user|druid|my) )?"
    r"(?:spells|spell ?book|spell list)(?: known| prepared| memori[sz]ed)?(?::|$)",
    re.IGNORECASE,
)
# A level, or how many are prepared.
NUMBERED = re.compile(r"[1-9](?: ?[x×]| ?[:|–—-])? (?!level)", re.IGNORECASE)
SEPARATOR = re.compile(rf"{COMMA}|;|\|")
DESCRIPTION = re.compile(r":| [-–—] |\. | [x×] ?[0-9]")
# The same spells, as the other games of the family name them.
ALIASES = {
    "Floating Disc": ("floating disk", "tenser's floating disc", "tenser's floating disk"),
    "Detect Invisible": ("detect invisibility",),
    "Silence 15' Radius": ("silence", "silence 15"),
    "Purify Food and Water": ("purify food and drink", "purify food water"),
    "Growth of Animal": ("animal growth",),
    "Growth of Plants": ("plant growth",),
    "Ice Storm/Wall of Ice": ("ice storm", "wall of ice"),
    "Cure Light Wounds": ("clw", "cure light"),
    "Wizard Lock": ("arcane lock",),
    "Wizard Eye": ("arcane eye",),
    "Projected Image": ("project image",),
    "Contact Outer Plane": ("contact higher plane", "contact other plane"),
    "Neutralize Poison": ("neutralise poison",),
    "Invisibility 10' Radius": ("invisibility 10",),
    "Protection from Evil 10' Radius": ("protection from evil 10",),
}


class SpellIndex:
    """A name on several lists is taken from the reader's own."""

    def __init__(self, catalog: Catalog, lists: Iterable[str] = ()) -> None:
        own = set(lists)
        ranked = sorted(catalog.spells.values(), key=lambda spell: spell.spell_list in own)
        aliases = [(alias, spell) for spell in ranked for alias in ALIASES.get(spell.name, ())]
        self.names = Index([*aliases, *((spell.name, spell) for spell in ranked)])

    def find(self, written: str) -> Spell | None:
        """Whatever follows its name is a note: its reverse, its list, or what it does."""
        bare = BRACKETED.sub("", written)
        forms = (written, bare, DESCRIPTION.split(bare)[0], bare.split("/")[0])
        return next(filter(None, map(self.names.find, forms)), None)

    def spell(self, written: str) -> Spell:
        """One that is on no list keeps its name, and any level written with it."""
        if known := self.find(written):
            return known
        name, level = _take_level(written)
        return Spell("", shortened(name or written), "", level or 1)


@dataclass(frozen=True)
class SpellLine:
    # As it reads back with nothing to ask.
    written: str
    spell: Spell


def read_spells(
    text: str, catalog: Catalog, lists: Iterable[str], preview: Preview
) -> list[SpellLine]:
    index, level, spells = SpellIndex(catalog, lists), 0, []
    for row in COLUMNS.rows(read_lines(text, preview), preview):
        if row.fault:
            preview.fault(row.fault, row.line.text)
            continue
        line, written = row.line, row.values.get("name", row.line.item)
        if stated := re.search("[1-9]", row.values.get("level", "")):
            level = int(stated[0])
        if numbered := NUMBERED.match(written):
            written = written[numbered.end() :]
        if label := LABEL.match(written):
            written = written[label.end() :].strip()
        if heading := LEVEL.match(written):
            written, level = tidy(written[heading.end() :]), _level(heading)
            written = written if BRACKETED.sub("", written) else ""
        is_label = line.is_label or row.is_above_header
        if not any(map(str.isalpha, written)) or (is_label and not index.find(written)):
            preview.pass_over(line.text)
            level = _take_level(line.text)[1] or level
            continue
        for name in _names(written, index):
            with preview.about(name) as remark:
                spell = _spell(name, level, index, preview)
                spells.append(SpellLine(name if index.names.find(name) else _written(spell), spell))
                remark.understood = spell.name
                where = LISTS.get(spell.spell_list, "On no list, so kept as written")
                remark.aside = f"{where}, level {spell.level}"
    preview.summary = f"{len(spells)} spell{'s' * (len(spells) != 1)}"
    return spells


def _written(spell: Spell) -> str:
    return spell.name if spell.key or spell.level == 1 else f"{spell.name} (level {spell.level})"


def _names(written: str, index: SpellIndex) -> list[str]:
    """Commas part spells, unless they are in one's name or its description."""
    if index.names.find(written) or DESCRIPTION.search(SEPARATOR.split(written)[0]):
        return [written]
    names: list[str] = []
    for _, part in parted(written.rstrip("."), SEPARATOR):
        part = part.removeprefix("and ")
        pair = part.split(" and ")
        if names and (part[0].isdecimal() or LEVEL.fullmatch(part)):
            names[-1] += f" ({part})"
        elif any(map(str.isalpha, part)):
            names += pair if not index.find(part) and all(map(index.find, pair)) else [part]
    return names


def _spell(written: str, level: int, index: SpellIndex, preview: Preview) -> Spell:
    if known := index.find(written):
        return known
    name, stated = _take_level(written)
    name = shortened(tidy(DESCRIPTION.split(name, 1)[0]) or written)
    if near := index.names.nearest(name):
        choices = {"near": near.name, "own": f"{name}, as written"}
        if preview.ask("Which spell is it?", choices) == "near":
            return near
    if not (level := stated or level):
        levels = {str(n): str(n) for n in range(1, HIGHEST_LEVEL + 1)}
        level = int(preview.ask("Its level", levels, usual="1"))
    return Spell("", name, "", level)


def _take_level(written: str) -> tuple[str, int]:
    found = LEVEL.search(written) or re.search(r"(?<=\()(?P<n>[1-9])(?=\))", written)
    if not found:
        return written, 0
    return tidy(written[: found.start()] + written[found.end() :]), _level(found)


def _level(found: re.Match[str]) -> int:
    written = plain(found["n"] or found["nth"])
    return int(written[0]) if written[0].isdecimal() else ORDINALS.index(written) + 1
