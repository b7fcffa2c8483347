"""What the folder holds: a note for each thing, written as Tenfoot keeps its text."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from io import BytesIO
from typing import Any

from django.template import Context, Engine
from django.template.loader import render_to_string

from campaign.adventures.models import (
    Adventure,
    Exploration,
    Level,
    Occupants,
    Room,
    RoomNote,
    Taking,
)
from campaign.characters.extras import count_of, extras_of, text_of
from campaign.characters.holders import items_of
from campaign.characters.models import Character, Skill, Stash
from campaign.characters.sheets import sheet_for
from campaign.characters.spell_book import spells_of
from campaign.core.models import Record, Ruling
from campaign.core.pictures import upload_path
from campaign.core.records import Records
from campaign.downtime.models import Event
from campaign.house_rules.models import HouseRule
from campaign.journal.models import Page
from campaign.journeys.models import RandomTable
from campaign.maps.ground import Ground
from campaign.maps.pictures import KIND
from campaign.maps.showing import whole_of
from campaign.npcs.models import Npc, OwnMonster
from campaign.sessions.models import PlaySession, SessionNote
from campaign.sessions.recaps import draft
from campaign.tabletop.models import Condition, Wound
from campaign.town.factions import clocks_of
from campaign.town.models import Rumor
from campaign.town.rumors import hearers_of
from rules import figures
from rules.coins import describe_coins
from rules.strikes import strikes
from rules.talents import thief_skills


@dataclass(frozen=True)
class Note:
    folders: tuple[str, ...]
    title: str
    # A link to another note may be written `[[key:KEY]]`, since its file is not yet named.
    text: str
    key: str = ""
    # What holds its text, and knows what its links meant before any rename.
    source: Page | Record | None = None
    # The maps that it shows, by their files' names.
    maps: Mapping[str, bytes] = field(default_factory=dict)


def notes_of(records: Records) -> Iterator[Note]:
    """In the order in which they have a claim to a name."""
    for part in (_journal, _characters, _people, _sessions, _adventures, _rules, _lists):
        yield from part(records)


def _written(template: str, records: Records, **context: Any) -> str:
    written = Engine.get_default().get_template(f"archive/notes/{template}.md")
    return written.render(Context(context | {"rules": records.rules}, autoescape=False)).strip("\n")


def _journal(records: Records) -> Iterator[Note]:
    for page in Page.objects.filter(campaign=records.campaign, removed=False).order_by("pk"):
        text = _written("page", records, page=page, clocks=clocks_of(records, page))
        yield Note(("Journal", f"{page.get_kind_display()}s"), page.title, text, page.key, page)


def _characters(records: Records) -> Iterator[Note]:
    for each in (c for c in records.all(Character) if not c.is_draft):
        sheet, creature = sheet_for(records, each, gm=True), each.creature
        sums = figures.defenses(sheet) | figures.everyday(sheet)
        sums |= {skill.key: skill.chance for skill in thief_skills(sheet)}
        extras = extras_of(records, each)
        text = _written(
            "character",
            records,
            character=each,
            sheet=sheet,
            figures=[(it.label, figures.in_words(name, it.total)) for name, it in sums.items()],
            extras=[
                (it, (count_of if it.is_counter else text_of)(records, each, it)) for it in extras
            ],
            strikes=strikes(sheet),
            wounds=records.of(Wound, creature=creature),
            conditions=records.of(Condition, creature=creature),
            coins=describe_coins(each.coins),
            items=items_of(records, each),
            spells=spells_of(records, each),
            skills=records.of(Skill, character=each),
        )
        yield Note(("Characters",), creature.name, text, creature.key, each)
    stash = records.only(Stash)
    if stash.pk:
        held = {"coins": describe_coins(stash.coins), "items": items_of(records, stash)}
        yield Note(("Characters",), "The stash", _written("gear", records, **held))


def _people(records: Records) -> Iterator[Note]:
    for npc in records.all(Npc):
        text = _written("npc", records, npc=npc, facts=npc.facts(gm=True))
        yield Note(("People",), npc.name, text, npc.key, npc)
    for each in records.where(OwnMonster):
        yield Note(("Bestiary",), each.name, _written("monster", records, monster=each.monster))


def _sessions(records: Records) -> Iterator[Note]:
    notes = _by(records.where(SessionNote), "session_id")
    for each in records.where(PlaySession):
        recap = each.recap or draft(each)
        text = _written("session", records, session=each, recap=recap, notes=notes[each.pk])
        yield Note(("Sessions",), str(each), text, each.key, each)


def _adventures(records: Records) -> Iterator[Note]:
    def in_order(rows: list[Any]) -> list[Any]:
        return sorted(rows, key=lambda row: row.position)

    adventures = records.where(Adventure)
    levels = _by(in_order(records.where(Level)), "adventure_id")
    rooms = _by(in_order(records.where(Room)), "level_id")
    kept = {"notes": RoomNote, "visits": Exploration, "foes": Occupants, "takings": Taking}
    memories = {name: _by(records.where(model), "room_id") for name, model in kept.items()}
    keys = {room.key for rows in rooms.values() for room in rows}
    for adventure in adventures:
        folders = ("Adventures", adventure.title)
        contents = [(each, rooms[each.pk], _map(records, each)) for each in levels[adventure.pk]]
        maps = {name: data for *_, found in contents for name, data in found.items()}
        text = _written("adventure", records, levels=contents)
        yield Note(folders, adventure.title, text, adventure.key, maps=maps)
        for level, own, _ in contents:
            for room in own:
                ways = [way for way in room.ways if way.to in keys]
                memory = {name: rows[room.pk] for name, rows in memories.items()}
                text = _written("room", records, room=room, ways=ways, **memory)
                yield Note((*folders, *filter(None, [level.name])), str(room), text, room.key, room)


def _map(records: Records, level: Level) -> dict[str, bytes]:
    """The GM's picture as it was uploaded, or else the drawing with its rooms' numbers."""
    from PIL import Image  # It is slow to load.

    picture = Ground(records, level).map.gms_copy
    if picture and (path := upload_path(records.campaign, picture.key, KIND)).is_file():
        with Image.open(BytesIO(data := path.read_bytes())) as image:
            return {f"{picture.key}.{str(image.format).lower().replace('mpo', 'jpeg')}": data}
    if (whole := whole_of(records, level)) and whole.drawing:
        drawn = render_to_string("archive/notes/map.svg", {"map": whole})
        return {f"{level.key}.svg": drawn.encode()}
    return {}


def _rules(records: Records) -> Iterator[Note]:
    for rule in records.all(HouseRule):
        yield Note(("House rules",), rule.title, _written("rule", records, rule=rule), rule.key)
    for table in records.where(RandomTable):
        yield Note(("Tables",), table.name, table.text, table.key)


def _lists(records: Records) -> Iterator[Note]:
    lists: dict[str, list[Any]] = {
        "rulings": records.all(Ruling),
        "rumors": [(rumor, hearers_of(records, rumor)) for rumor in records.all(Rumor)],
        "calendar": sorted(records.all(Event), key=lambda event: event.day),
    }
    for name, rows in lists.items():
        if rows:
            yield Note((), f"The {name}", _written(name, records, rows=rows))


def _by(rows: list[Any], parent: str) -> dict[int, list[Any]]:
    grouped = defaultdict(list)
    for row in rows:
        grouped[getattr(row, parent)].append(row)
    return grouped
