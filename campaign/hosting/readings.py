"""What each reader makes of a file, in the shapes that `tenfoot read` prints."""

from collections.abc import Callable
from dataclasses import asdict
from random import Random
from typing import Any

from campaign.adventures import files as adventure_files
from campaign.journal.markdown import public_html
from campaign.npcs.files import read_file, text_in
from rules.adventures.module import Kind, Module
from rules.coins import COPPER
from rules.dice import RandomDice
from rules.house.readback import read_back
from rules.house.reading import read_rules
from rules.house.rule import Rule
from rules.random_tables import Table, draw
from rules.readers.gear import Kit
from rules.readers.kinds import READERS, Setting
from rules.readers.levels import Progression
from rules.readers.numbers import OPEN
from rules.readers.preview import Preview
from rules.readers.spells import SpellLine
from rules.readers.things import GearLine
from rules.refusal import Refusal
from rules.statblocks.reading import Reading
from rules.treasure_types import Find

KINDS = ("monsters", *READERS, "markdown", "adventure", "house-rules")
SAMPLE_DRAWS = 12

Json = dict[str, object]


def reading_of(kind: str, data: bytes, note: Callable[[str], object]) -> object:
    """What a form would ask about is a warning here, and `note` takes what was skipped."""
    if kind == "monsters":
        haul = read_file(data)
        characters = (f"{each.name} is a character, and is not listed." for each in haul.characters)
        for remark in (*haul.skipped, *characters):
            note(remark)
        return [as_json(reading) for reading in haul.monsters]
    if kind == "adventure":
        return _adventure(adventure_files.read_file(data))
    if kind == "house-rules":
        return _house_rules(read_rules(text_in(data)))
    if kind == "markdown":
        return {"html": public_html(text_in(data))}
    preview = Preview()
    found = READERS[kind](text_in(data), Setting(), preview)
    # Levels and months mean nothing with one of them missing.
    if preview.is_empty or kind in ("levels", "months"):
        preview.refuse_faults()
    if preview.is_empty and not preview.warnings:
        raise Refusal(f"No {kind} could be found in that file.")
    return SHAPES[kind](found) | {"warnings": preview.warnings}


def as_json(reading: Reading) -> Json:
    monster, dice = reading.monster, reading.monster.hit_dice
    place = f"{reading.where}: " if reading.faults and reading.where else ""
    return {
        "name": monster.name or None,
        "count": reading.count,
        "ac": monster.ac,
        "hd": dice.without_stars if dice and dice.count else None,
        "hp": list(monster.hp),
        "thac0": monster.effective_thac0 if dice else monster.thac0,
        "damage": list(reading.damage),
        "morale": monster.morale,
        "warnings": [place + doubt for doubt in reading.doubts],
    }


def hoard_as_json(find: Find) -> Json:
    def valuable(each: GearLine, copper: int) -> Json:
        gp = copper / COPPER["gp"]
        return {"name": each.name, "quantity": each.quantity, "gp_each": gp if gp % 1 else int(gp)}

    return {
        "xp": find.xp,
        "coins": {coin: count for coin, count in find.coins.items() if count},
        "valuables": [valuable(t, t.price) for t in find.things if t.price is not None],
        "other": [each.stack for each in find.things if each.price is None],
        "secrets": [[each.name, each.true_name] for each in find.things if each.true_name],
    }


def _adventure(module: Module) -> Json:
    rooms = [
        {"key": room.key, "title": room.title, "level": level, "text": room.text}
        | ({"exits": [each.to for each in room.exits]} if module.plan else {})
        for level, room in module.rooms()
    ]
    notes = [{"title": p.title, "text": p.text} for p in module.parts if p.kind != Kind.ROOM]
    return {"title": module.title, "rooms": rooms, "notes": notes, "warnings": module.warnings}


def _house_rules(rules: list[Rule]) -> list[Json]:
    readings = ((rule.title, read_back(rule, rules)) for rule in rules)
    return [
        {"name": title, "when": each.when, "reading": each.text, "warnings": each.warnings}
        for title, each in readings
    ]


def _table(table: Table) -> Json:
    """An open end, as in "10 or more", stops where the die does. The draws are always the same."""
    least, most = table.die.bounds
    dice = RandomDice(Random(0))
    rows = [
        [
            min(least, row.high) if row.low == -OPEN else row.low,
            max(most, row.low) if row.high == OPEN else row.high,
            row.text,
        ]
        for row in table.rows
    ]
    draws = [draw(table, dice, "").text for _ in range(SAMPLE_DRAWS)]
    return {"die": str(table.die), "rows": rows, "draws": draws}


def _gear(kit: Kit) -> Json:
    items = [
        {
            "name": each.name,
            "quantity": each.quantity,
            "gear": each.gear and each.gear.name,
            "bonus": each.bonus,
            "charges": each.charges,
        }
        for each in kit.things
    ]
    return {"items": items, "coins": {coin: n for coin, n in kit.coins.items() if n}}


def _spells(lines: list[SpellLine]) -> Json:
    spells = [line.spell for line in lines]
    return {
        "spells": [spell.name if spell.key else None for spell in spells],
        "unknown": [spell.name for spell in spells if not spell.key],
    }


def _levels(found: Progression) -> Json:
    return {"levels": [asdict(level) for level in found.levels], "hit_die": found.hit_die}


SHAPES: dict[str, Callable[[Any], Json]] = {
    "hoard": hoard_as_json,
    "table": _table,
    "gear": _gear,
    "spells": _spells,
    "levels": _levels,
    "months": lambda months: {"months": months},
}
