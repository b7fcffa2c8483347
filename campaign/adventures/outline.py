"""From a module as it was read to the rows that will hold it. All this is done outside the lock."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from campaign.adventures.models import Adventure, Level, Room, Way
from campaign.adventures.models.key import LONGEST_NUMBER, LONGEST_TEXT, LONGEST_TITLE
from campaign.core.codec import to_data
from campaign.core.keys import new_key
from campaign.journeys.models import RandomTable
from rules.adventures.module import Kind, Module, Part

UNTITLED = "An adventure"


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
        outline.levels.append(level)
        made = [(part, room) for part in parts for room in _rooms(part, level)]
        keys = {room.number: room.key for _, room in made}
        for position, (part, room) in enumerate(made):
            ways = [Way(keys[e.to], e.side, e.is_secret) for e in part.exits if e.to in keys]
            room.position, room.exits = position, to_data(ways)
            outline.rooms.append(room)
    return outline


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
