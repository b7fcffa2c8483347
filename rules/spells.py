"""The spell lists, and how long a spell lasts."""

import re
from dataclasses import dataclass
from functools import cache

from rules import tables
from rules.dice import Dice
from rules.expressions import Rolled
from rules.notation import read_dice
from rules.options import Ruleset
from rules.time import TURN, UNITS, read_span
from rules.typed import plain

LISTS = {"magic_user": "Magic-user", "cleric": "Cleric", "druid": "Druid"}
HIGHEST_LEVEL = 9
READ_MAGIC = "magic_user-read-magic"
MAGIC_MISSILE = "magic_user-magic-missile"
MISSILE_DAMAGE = "1d6+1"

TIMED = re.compile(rf"([0-9d][0-9d!+-]*) ?({'|'.join(UNITS)})")


@dataclass(frozen=True)
class Spell:
    """A campaign's own spells are stored in this shape, so a new field needs a default."""

    key: str
    name: str
    spell_list: str
    level: int
    reversible: bool = False
    range: str = ""
    # "6 turns" or "4d4 turns". Anything else, such as "permanent", starts no timer.
    lasts: str = ""
    per_level: str = ""
    heals: str = ""
    description: str = ""

    @property
    def duration(self) -> str:
        return " + ".join(
            filter(None, (self.lasts, self.per_level and f"{self.per_level} a level"))
        )


def roll_duration(
    spell: Spell, level: int, dice: Dice, rules: Ruleset
) -> tuple[int, Rolled | None]:
    """In rounds, or 0 if it has none to count down; and the dice, if it took any."""
    if spell.key == MAGIC_MISSILE and rules.house_magic:
        return TURN, None
    rounds = read_span(spell.per_level) * level if spell.per_level else 0
    if not (timed := TIMED.fullmatch(plain(spell.lasts))):
        return rounds, None
    rolled = read_dice(timed[1]).roll(dice, f"{spell.name}: duration")
    return rounds + max(rolled.total, 0) * UNITS[timed[2]], rolled


def missiles(level: int) -> int:
    return 1 + 2 * (max(min(level, 36) - 1, 0) // 5)


@cache
def shipped_spells(game: str = tables.DEFAULT_GAME) -> dict[str, Spell]:
    spells = (
        Spell(
            _key(row),
            row["name"],
            row["list"],
            int(row["level"]),
            bool(row["reversible"]),
            row["range"],
            row["lasts"],
            row["per_level"],
            row["heals"],
        )
        for row in tables.rows(game, "spells")
    )
    return {spell.key: spell for spell in spells}


def _key(row: dict[str, str]) -> str:
    """A spell that another game names differently has the same key in both."""
    words = re.findall("[a-z0-9]+", row.get("key") or row["name"].lower())
    return "-".join((row["list"], *words))
