"""The monsters that ship with Tenfoot. None is read until one is asked for."""

import re
from collections import defaultdict
from dataclasses import replace
from functools import cache

from rules import tables
from rules.games import base_game
from rules.monsters import Monster
from rules.statblocks.reading import read_fields

FIELDS = {"hit_dice": "hd", "save_as": "saves"}


@cache
def shipped_monsters(game: str = tables.DEFAULT_GAME) -> dict[str, Monster]:
    """The game's own, and then those of the game that fills out its bestiary."""
    more = base_game(game).more_monsters
    found = dict(shipped_monsters(more)) if more else {}
    owner = tables.owner(game, "monsters")
    for row in tables.rows(game, "monsters"):
        key, monster = key_of(row["name"]), _monster(row, owner)
        found[key] = _filled_out(monster, found[key]) if key in found else monster
    return found


@cache
def other_names(game: str) -> dict[str, str]:
    """What else books call some of them, with each one's key."""
    more = base_game(game).more_monsters
    return (other_names(more) if more else {}) | {
        name: key_of(row["name"])
        for row in tables.rows(game, "monsters")
        for name in listed(row.get("also", ""))
    }


def key_of(name: str) -> str:
    return "-".join(re.findall("[a-z0-9]+", name.lower()))


def listed(cell: str) -> tuple[str, ...]:
    return tuple(filter(None, cell.split(";")))


def _monster(row: dict[str, str], game: str) -> Monster:
    figures = {FIELDS.get(column, column): cell for column, cell in row.items()}
    return replace(
        read_fields(figures, "").monster,
        look=row.get("look", ""),
        kinds=listed(row.get("kinds", "")),
        harmed_by=row.get("harmed_by", ""),
        powers=_powers(game).get(row["name"], ""),
        game=game,
    )


@cache
def _powers(game: str) -> dict[str, str]:
    found: defaultdict[str, list[str]] = defaultdict(list)
    has_any = tables.has(game, "powers", "toml")
    for power in tables.document(game, "powers")["power"] if has_any else ():
        for name in power["monsters"]:
            found[name].append(power["rule"].strip())
    return {name: "\n\n".join(rules) for name, rules in found.items()}


def _filled_out(monster: Monster, namesake: Monster) -> Monster:
    parts = ("appearing", "treasure", "look", "kinds", "harmed_by", "powers")
    return replace(monster, **{p: getattr(monster, p) or getattr(namesake, p) for p in parts})
