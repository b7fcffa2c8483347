"""The monsters that ship with Tenfoot."""

from functools import cache

from rules import tables
from rules.monsters import Monster
from rules.statblocks.reading import read_fields

FIELDS = {"hit_dice": "hd", "save_as": "saves"}


@cache
def shipped_monsters() -> dict[str, Monster]:
    return {
        row["name"].lower().replace(" ", "-"): read_fields(
            {FIELDS.get(column, column): cell for column, cell in row.items()}, ""
        ).monster
        for row in tables.rows(tables.FALLBACK, "monsters")
    }
