"""From a module as it was read to the rows that will hold it. All this is done outside the lock."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from campaign.adventures.finding import heading_of
from campaign.adventures.models import Adventure, Level, Room, Way
from campaign.adventures.models.key import LONGEST_NUMBER, LONGEST_TEXT, LONGEST_TITLE
from campaign.adventures.ways import Key, find_ways
from campaign.core.codec import to_data
from campaign.core.keys import new_key
from campaign.journeys.models import RandomTable
from rules.adventures.keys import are_hexes
from rules.adventures.module import Kind, Module, Part
from rules.adventures.wanderers import wandering_tables

UNTITLED = "An adventure"
MOST_TABLES = 30
LEVEL = re.compile(r"level ([0-9]+)", re.IGNORECASE)


@dataclass
class Outline:
    """Its rows are unsaved, but have their keys, so that they can name one another."""

    adventure: Adventure
    levels: list[Level] = field(default_factory=list)
    rooms: list[Room] = field(default_factory=list)
    tables: list[RandomTable] = field(default_factory=list)


def outline_of(module: Module, *, pdf: str = "", is_draft: bool = False) -> Outline:
    title = module.title[:LONGEST_TITLE] or UNTITLED
    adventure = Adventure(title=title, pdf=pdf, is_draft=is_draft, warnings=list(module.warnings))
    outline = Outline(adventure)
    for name, parts in _by_level(module):
        level = Level(key=new_key(), adventure=adventure, name=name[:LONGEST_TITLE])
        level.position, level.drawing = len(outline.levels), to_data(module.plan)
        level.outdoors = are_hexes([part.key for part in parts if part.key])
        outline.levels.append(level)
        if module.plan:
            parts.sort(key=lambda part: (len(part.key), part.key))
        made = [(part, room) for part in parts for room in _rooms(part, level)]
        keys = {room.number: room.key for _, room in made}
        for position, (part, room) in enumerate(made):
            ways = [
                Way(keys[e.to], e.side, e.is_secret, module.plan.feet_between(part.key, e.to))
                for e in part.exits
                if module.plan and e.to in keys
            ]
            room.position, room.exits = position, to_data(ways)
            outline.rooms.append(room)
    if not module.plan:
        headings = list(map(heading_of, outline.rooms))
        find_ways(Key(outline.levels, headings), outline.rooms)
    _find_wanderers(outline)
    return outline


def table_prefix(adventure: Adventure) -> str:
    return f"{adventure.title[:40]}: "


def _find_wanderers(outline: Outline) -> None:
    """A level takes the table that names it, or else its own, or else the adventure's only one."""
    found = [
        (room.level, name, rows)
        for room in outline.rooms
        for name, rows in wandering_tables(room.title, room.text)
        if not room.number or len(outline.levels) == 1 or "wander" in name.lower()
    ][:MOST_TABLES]
    keys, own, named = [new_key() for _ in found], dict[str, str](), dict[str, str]()
    for key, (level, name, rows) in zip(keys, found, strict=True):
        table = RandomTable(key=key, name=(table_prefix(outline.adventure) + name)[:80], text=rows)
        outline.tables.append(table)
        own.setdefault(level.key, key)
        named |= dict.fromkeys(LEVEL.findall(name), key)
    for level in outline.levels:
        by_name = (named[each] for each in LEVEL.findall(level.name) if each in named)
        unclaimed = [key for key in keys if key not in named.values()]
        nearest = own.get(level.key) if own.get(level.key) in unclaimed else None
        only = unclaimed[0] if len(unclaimed) == 1 else ""
        level.table = next(by_name, nearest or only)


def _by_level(module: Module) -> list[tuple[str, list[Part]]]:
    """An introduction goes with the first level, and a level's own text heads it."""
    levels: list[tuple[str, list[Part]]] = [("", [])]
    for part in module.parts:
        if part.kind != Kind.LEVEL:
            levels[-1][1].append(part)
            continue
        name, before = levels[-1]
        is_preface = not name and not any(each.kind == Kind.ROOM for each in before)
        levels.append((part.title, levels.pop()[1] if is_preface else []))
        if part.text.strip():
            levels[-1][1].append(Part(Kind.NOTES, part.title, part.text))
    return levels


def _rooms(part: Part, level: Level) -> Iterator[Room]:
    """What is too long for one room goes on in notes after it."""
    number, title, text = part.key[:LONGEST_NUMBER], part.title[:LONGEST_TITLE], part.text
    if title != part.title:
        text = f"{part.title}\n\n{text}"
    while True:
        end = len(text) if len(text) <= LONGEST_TEXT else text.rfind("\n", 1, LONGEST_TEXT)
        end = LONGEST_TEXT if end < 0 else end
        yield Room(key=new_key(), level=level, number=number, title=title, text=text[:end].strip())
        number, text = "", text[end:]
        if not text:
            return
