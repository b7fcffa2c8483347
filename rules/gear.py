"""The equipment list."""

from dataclasses import dataclass
from functools import cache

from rules import tables
from rules.options import Ruleset


@dataclass(frozen=True)
class Gear:
    name: str
    kind: str
    price: int = 0  # In copper.
    weight: int = 0  # In coins.
    defense: int = 0


@cache
def shipped_gear(rules: Ruleset) -> dict[str, Gear]:
    helm = Gear("Helm", "helm", rules.helm_cost * 100, rules.helm_weight, rules.helm_defense)
    return {gear.name: gear for gear in (*_armor(rules.base_game), helm)}


def find_gear(name: str, rules: Ruleset) -> Gear | None:
    """Armor from the other base game keeps its figures when the campaign changes games."""
    others = (gear for game in ("cyclopedia", "labyrinth_lord") for gear in _armor(game))
    return shipped_gear(rules).get(name) or next((g for g in others if g.name == name), None)


@cache
def _armor(game: str) -> tuple[Gear, ...]:
    return tuple(
        Gear(r["name"], r["kind"], int(r["gp"]) * 100, int(r["weight"]), int(r["defense"]))
        for r in tables.rows(game, "armor")
    )
