"""The spell lists, what each spell does, and how long it lasts."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Any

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
# Whom a spell is cast on. These are stored, so none is ever renamed.
YOU, ONE, SEVERAL = "you", "one", "several"
AIMS = {
    "": "Nobody, or only the caster",
    YOU: "The caster, or one other",
    ONE: "One creature",
    SEVERAL: "Several creatures",
}
EFFECTS = "spell_effects"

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
    # A condition that it ends in place of healing.
    cures: str = ""
    aim: str = ""
    # In the house rules' notation, with no title and no line that says when.
    effects: str = ""
    reversed_effects: str = ""
    # The name of the game that its description and effects are from, if that is another.
    borrowed_from: str = ""

    @property
    def aimed_at(self) -> str:
        return self.aim or (YOU if self.heals else "")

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
    described = tables.document(game, EFFECTS) if tables.has(game, EFFECTS, "toml") else {}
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
            **_credited(game, described.get(_key(row).partition("-")[2], {})),
        )
        for row in tables.rows(game, "spells")
    )
    return {spell.key: spell for spell in spells}


def _credited(game: str, found: dict[str, Any]) -> dict[str, Any]:
    if found and (lender := tables.owner(game, EFFECTS)) != tables.owner(game, "spells"):
        return found | {"borrowed_from": tables.choices(lender)["name"]}
    return found


def _key(row: dict[str, str]) -> str:
    """A spell that another game names differently has the same key in both."""
    words = re.findall("[a-z0-9]+", row.get("key") or row["name"].lower())
    return "-".join((row["list"], *words))
