"""The type of each JSON column, so that an archive's nested values are checked like the rest."""

from typing import Any, Literal

from django.core.exceptions import ValidationError

from campaign.adventures.models import Passage, Way
from campaign.archive import payloads
from campaign.archive.nested import check
from campaign.characters.drafts import Progress
from campaign.characters.models.homebrew import SHAPES
from campaign.maps.models import Picture
from rules.adventures.plans import Cell, Plan
from rules.almanac import Almanac
from rules.bands import Band
from rules.effects import OTHERS
from rules.maps.shapes import Patch, Point, Shape
from rules.monsters import Monster
from rules.options import Ruleset
from rules.travel import Terrain

Keys = list[str]
Numbers = dict[str, int]

# By file and field, as the archive names them.
TYPES: dict[str, dict[str, Any]] = {
    "game": {"options": Ruleset},
    "next_game": {"replies": dict[str, bool], "unmarked": Keys},
    "creatures": {"suspended": list[payloads.SUSPENDED_TIMER]},
    "conditions": {"others": dict[Literal[*OTHERS], int]},  # type: ignore[valid-type]
    "characters": {
        "progress": Progress,
        "hp_gains": dict[int, int],
        "overrides": Numbers,
        "mastery": Numbers,
        "granted_mastery": Numbers,
        "granted_slots": dict[int, int],
    },
    "spoils": {"there": Keys, "coins": dict[Literal["pp", "gp", "ep", "sp", "cp"], int]},
    "monsters": {"statistics": Monster},
    "npcs": {"statistics": Monster | None, "withheld": Keys},
    "fights": {"order": Numbers},
    "groups": {"data": Band, "members": Keys},
    "expedition": {"order": Keys, "terrains": dict[str, Terrain], "hungry": Keys},
    "rule_deferrals": {"data": payloads.DEFERRAL},
    "calendar": {"data": Almanac},
    "adventures": {"warnings": list[str]},
    "levels": {"drawing": Plan | None},
    "rooms": {"exits": list[Way]},
    "occupants": {"data": Band, "survivors": list[tuple[int, int]]},
    "whereabouts": {"shown": list[Passage]},
    "maps": {"picture": Picture | None, "clean": Picture | None, "patches": list[Patch]},
    "room_pins": {"point": Point, "outline": Shape | None},
    "reveals": {"shape": Shape | None, "cells": list[Cell]},
}
# Where the type of `data` goes by the line's kind.
KINDS: dict[str, dict[str, tuple[Any, str]]] = {
    "prompts": payloads.PROMPTS,
    "timers": payloads.TIMERS,
    "homebrew": {kind: (shape, "") for kind, shape in SHAPES.items()},
}


def check_nested(file: str, line: dict[str, Any]) -> None:
    for name, kind in TYPES.get(file, {}).items():
        check(name, line[name], kind)
    if file in KINDS:
        if line["kind"] not in KINDS[file]:
            raise ValidationError("it is not of a kind that this Tenfoot knows")
        kind, references = KINDS[file][line["kind"]]
        check("data", line["data"], kind)
        if missing := [name for name in references.split() if line[name] is None]:
            raise ValidationError(f"“{missing[0]}” is empty")
