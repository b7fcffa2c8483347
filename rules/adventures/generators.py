"""The JSON that Watabou's One Page Dungeon and donjon's random dungeon export."""

import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import count, product
from math import floor
from typing import Any

from rules.adventures.module import WAY_IN, Kind, Module, Part, check_how_many
from rules.adventures.plans import LONGEST_SIDE, Cell, Chamber, Door, Mark, Plan
from rules.refusal import Refusal

Json = dict[str, Any]

WATABOU_DOORS = {
    1: "door", 3: "stairs", 4: "portcullis", 5: "door", 6: "secret", 7: "door", 8: "stairs",
    9: "stairs",
}  # fmt: skip
# Of two that a square has, the earlier counts.
DONJON_DOORS = {
    "secret": "secret", "portcullis": "portcullis", "locked": "door", "trapped": "door",
    "door": "door", "arch": "opening",
}  # fmt: skip
DONJON_DETAILS = {
    "room_features": "", "monster": "Monsters", "trap": "Trap", "hidden_treasure": "Hidden",
}  # fmt: skip
DONJON_DOOR_NOTES = ("desc", "secret", "trap")
ROOM_ID_SHIFT = 6
# Of corridor, in looking for every room's exits.
MOST_SQUARES_WALKED = 1_000_000


def read_generated(text: str) -> Module:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise Refusal(f"That JSON cannot be read: {error}.") from error
    reader = isinstance(data, dict) and (
        _watabou if "rects" in data else _donjon if "cells" in data else None
    )
    if not reader:
        raise Refusal("That JSON is not from Watabou's One Page Dungeon or donjon's dungeons.")
    try:
        return reader(data)
    except (LookupError, TypeError, ValueError, AttributeError, OverflowError) as error:
        cause = f"it has no {error}" if isinstance(error, KeyError) else str(error)
        raise Refusal(f"That dungeon's file is damaged: {cause}. Export it again.") from error


def _module(title: str, about: str, level: str, texts: dict[str, str], plan: Plan) -> Module:
    check_how_many(len(plan.chambers))
    budget = iter(range(MOST_SQUARES_WALKED))
    rooms = [Part(Kind.ROOM, "", texts[c.key], c.key, plan.exits(c, budget)) for c in plan.chambers]
    notes = [Part(Kind.NOTES, "Introduction", about)] if about else []
    return Module(title, (*notes, Part(Kind.LEVEL, "Level 1", level), *rooms), plan=plan)


def _check_size(width: int, height: int) -> None:
    if max(width, height) > LONGEST_SIDE:
        raise Refusal(f"A drawn level can be at most {LONGEST_SIDE} squares wide or high.")


def _watabou(data: Json) -> Module:
    rects = [
        {name: int(each[name]) for name in "xywh"} | {"round": bool(each.get("rotunda"))}
        for each in data["rects"]
    ]
    west, north = min(r["x"] for r in rects) - 1, min(r["y"] for r in rects) - 1
    width = max(r["x"] + r["w"] for r in rects) + 1 - west
    height = max(r["y"] + r["h"] for r in rects) + 1 - north
    _check_size(width, height)
    if sum(abs(r["w"] * r["h"]) for r in rects) > width * height:
        raise ValueError("its rooms overlap")

    def cell(at: Json) -> Cell:
        return floor(at["x"]) - west, floor(at["y"]) - north

    areas = [
        Chamber("", tuple(product(range(x, x + r["w"]), range(y, y + r["h"]))), bool(r["round"]))
        for r in rects
        for x, y in [cell(r)]
    ]
    area_at = {at: index for index, area in enumerate(areas) for at in area.cells}
    keys, notes, strays = dict[int, str](), defaultdict[str, list[str]](list), []
    for note in data.get("notes") or ():
        if (index := area_at.get(cell(note["pos"]))) is None:
            strays.append(str(note["text"]))
        else:
            notes[keys.setdefault(index, str(note["ref"]))].append(str(note["text"]))
    unused = (str(number) for number in count(1) if str(number) not in notes)
    for index, rect in enumerate(rects):
        if index not in keys and min(rect["w"], rect["h"]) > 1:
            keys[index] = next(unused)
    plan = Plan(
        width,
        height,
        tuple(replace(areas[index], key=key) for index, key in keys.items()),
        tuple(at for index, area in enumerate(areas) if index not in keys for at in area.cells),
        tuple(
            Door(cell(each), WATABOU_DOORS.get(each["type"], "opening"), bool(each["dir"]["x"]))
            for each in data.get("doors") or ()
        ),
        tuple(
            Mark(cell(at), kind)
            for name, kind in (("water", "water"), ("columns", "column"))
            for at in data.get(name) or ()
        ),
    )
    # Its entrance is always at the origin.
    origin = cell({"x": 0, "y": 0})
    if any(door.cell == origin for door in plan.doors) and (first := plan.room_beyond(origin)):
        notes[first].append(WAY_IN)
    texts = {key: "\n\n".join(notes.get(key, ())) for key in keys.values()}
    title, story = str(data.get("title") or ""), str(data.get("story") or "")
    return _module(title, story, "\n\n".join(strays), texts, plan)


def _donjon(data: Json) -> Module:
    bits, settings, rows = data["cell_bit"], data.get("settings") or {}, data["cells"]
    bleed = int(settings.get("bleed") or 0)
    _check_size(max(map(len, rows)), len(rows))
    cells = {(x, y): int(each) for y, row in enumerate(rows) for x, each in enumerate(row)}

    def cell(at: Json) -> Cell:
        return int(at["col"]) + bleed, int(at["row"]) + bleed

    inside, corridors, doors = defaultdict[int, list[Cell]](list), [], []
    open_ground = bits["room"] | bits["corridor"]
    for (x, y), value in cells.items():
        kind = next((k for name, k in DONJON_DOORS.items() if value & bits.get(name, 0)), "")
        if value & bits["room"]:
            inside[(value & bits["room_id"]) >> ROOM_ID_SHIFT].append((x, y))
        elif kind or value & bits["corridor"]:
            corridors.append((x, y))
        if kind:
            sideways = all(cells.get((x + step, y), 0) & open_ground for step in (-1, 1))
            doors.append(Door((x, y), kind, sideways))
    rooms = [room for room in data["rooms"] if room]
    if len({int(room["id"]) for room in rooms}) < len(rooms):
        raise ValueError("two of its rooms have one number")
    features = (data.get("corridor_features") or {}).values()
    plan = Plan(
        max(map(len, rows)),
        len(rows),
        tuple(
            Chamber(str(room["id"]), tuple(inside[int(room["id"])]), room.get("shape") == "circle")
            for room in rooms
        ),
        tuple(corridors),
        tuple(doors),
        (
            *(Mark(cell(each), f"stairs {each['key']}") for each in data.get("stairs") or ()),
            *(Mark(cell(at), "feature", str(f["key"])) for f in features for at in f["marks"]),
        ),
    )
    texts = {str(room["id"]): "\n\n".join(_donjon_room(room)) for room in rooms}
    level = "\n\n".join(filter(None, _donjon_level(data)))
    history = str((data.get("details") or {}).get("history") or "")
    return _module(str(settings.get("name") or ""), history, level, texts, plan)


def _donjon_room(room: Json) -> Iterator[str]:
    details = (room.get("contents") or {}).get("detail") or {}
    for name in sorted(details, key=lambda name: name != "room_features"):
        label = DONJON_DETAILS.get(name, name.replace("_", " ").capitalize())
        yield f"**{label}:** " * bool(label) + _in_a_paragraph(details[name])
    if not details:
        yield "Empty."
    doors = [
        f"- {side.capitalize()}: {_in_a_paragraph([door.get(each) for each in DONJON_DOOR_NOTES])}"
        for side, those in (room.get("doors") or {}).items()
        for door in those
    ]
    if doors:
        yield "\n".join(doors)


def _donjon_level(data: Json) -> Iterator[str]:
    details = {k: v for k, v in (data.get("details") or {}).items() if v and k != "history"}
    yield "\n".join(f"- **{k.capitalize()}:** {_in_a_paragraph(v)}" for k, v in details.items())
    if features := data.get("corridor_features"):
        yield "## In the corridors"
        yield "\n".join(f"- **{k}:** {_in_a_paragraph(v['detail'])}" for k, v in features.items())
    if wanderers := data.get("wandering_monsters"):
        yield f"## Wandering monsters (d{len(wanderers)})"
        yield "\n".join(f"{face}. {_in_a_paragraph(text)}" for face, text in wanderers.items())


def _in_a_paragraph(value: object) -> str:
    pieces = value if isinstance(value, list) else [value]
    sentences = (" ".join(str(each).split()) for each in pieces if each and each != "--")
    return " ".join(each.removesuffix(".") + "." for each in sentences)
