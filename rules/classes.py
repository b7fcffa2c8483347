"""Character classes, and what each level of one brings."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from rules import tables

ALIGNMENTS = ("Lawful", "Neutral", "Chaotic")


@dataclass(frozen=True)
class Level:
    level: int
    xp: int
    hit_dice: int
    fixed_hp: int
    thac0: int
    saves: tuple[int, ...]
    slots: tuple[int, ...] = ()
    unarmored_defense: int = 0
    movement: int = 120
    unarmed_damage: str = ""


@dataclass(frozen=True)
class XpBonus:
    percent: int
    # The least and the greatest score, for each ability that it depends on.
    scores: Mapping[str, tuple[int, int]]

    def applies(self, scores: Mapping[str, int]) -> bool:
        return all(
            low <= min(max(scores[a], 3), 18) <= high for a, (low, high) in self.scores.items()
        )


@dataclass(frozen=True)
class CharacterClass:
    """A campaign's own classes are stored in this shape, so a new field needs a default."""

    key: str
    name: str
    hit_die: int
    levels: tuple[Level, ...]
    # Past their last level, demihumans improve by XP alone: (XP, THAC0).
    attack_ranks: tuple[tuple[int, int], ...] = ()
    prime: tuple[str, ...] = ()
    xp_bonuses: tuple[XpBonus, ...] = ()
    minimums: Mapping[str, int] = field(default_factory=dict)
    alignment: str = ""
    languages: tuple[str, ...] = ()
    heaviest_armor: int = 9
    shield: bool = True
    weapons: str = "any"
    demihuman: bool = False
    small: bool = False
    # Weapons mastered at the start. Under the house rule, 0 means Basic in all of them.
    house_mastery: int = 2
    book_mastery: int = 2
    spell_lists: tuple[str, ...] = ()
    spell_book: bool = False
    bonus_spells: bool = False
    thief_skills: bool = False
    turns_undead: bool = False
    description: str = ""

    @property
    def first_level(self) -> int:
        return self.levels[0].level

    @property
    def last_level(self) -> int:
        return self.levels[-1].level

    def at(self, level: int) -> Level:
        """A level off the table uses the nearest one on it."""
        return self.levels[self.nearest(level) - self.first_level]

    def nearest(self, level: int) -> int:
        return min(max(level, self.first_level), self.last_level)

    def thac0(self, level: int, xp: int) -> int:
        at_cap = level >= self.last_level
        ranks = [thac0 for needed, thac0 in self.attack_ranks if at_cap and xp >= needed]
        return min([self.at(level).thac0, *ranks])

    def xp_percent(self, scores: Mapping[str, int]) -> int:
        return next((bonus.percent for bonus in self.xp_bonuses if bonus.applies(scores)), 0)

    def unmet(self, scores: Mapping[str, int]) -> list[str]:
        return [f"{a.upper()} {least}" for a, least in self.minimums.items() if scores[a] < least]


@cache
def shipped_classes(game: str) -> dict[str, CharacterClass]:
    return {
        key: _class(game, key, about) for key, about in tables.document(game, "classes").items()
    }


def _class(game: str, key: str, about: dict[str, Any]) -> CharacterClass:
    values: dict[str, Any] = {k: tuple(v) if isinstance(v, list) else v for k, v in about.items()}
    values["xp_bonuses"] = tuple(
        XpBonus(bonus["percent"], {a: (low, high) for a, (low, high) in bonus["scores"].items()})
        for bonus in values.get("xp_bonuses", ())
    )
    levels = _levels(game, key, values.pop("training", ""))
    return CharacterClass(key, levels=levels, attack_ranks=_ranks(game, key), **values)


def _levels(game: str, key: str, training: str) -> tuple[Level, ...]:
    """`training` names a table of what each level brings to bare hands and skin."""
    return tuple(
        Level(
            level=int(row["level"]),
            xp=int(row["xp"]),
            hit_dice=int(row["hit_dice"]),
            fixed_hp=int(row["fixed_hp"]),
            thac0=int(row["thac0"]),
            saves=tuple(map(int, row["saves"].split())),
            slots=tuple(map(int, row["slots"].split())),
            **(_training(game, training, int(row["level"])) if training else {}),
        )
        for row in tables.rows(game, "levels")
        if row["class"] == key
    )


def _training(game: str, table: str, level: int) -> dict[str, Any]:
    row = tables.rows(game, table)[level - 1]
    return {
        "unarmored_defense": int(row["defense"]),
        "movement": int(row["movement"]),
        "unarmed_damage": row["damage"],
    }


def _ranks(game: str, key: str) -> tuple[tuple[int, int], ...]:
    rows = tables.rows(game, "attack_ranks") if tables.has(game, "attack_ranks") else ()
    return tuple((int(row["xp"]), int(row["thac0"])) for row in rows if row["class"] == key)


def usual_bonuses(prime: Sequence[str]) -> tuple[XpBonus, ...]:
    """For an invented class: 5% with 13 in each prime requisite, and 10% with 16."""
    steps = ((10, 16), (5, 13)) if prime else ()
    return tuple(XpBonus(percent, dict.fromkeys(prime, (least, 18))) for percent, least in steps)
