"""Character classes, and what each level of one brings."""

from dataclasses import dataclass
from functools import cache

from rules import tables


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


@dataclass(frozen=True)
class CharacterClass:
    key: str
    name: str
    hit_die: int
    levels: tuple[Level, ...]
    # Past their last level, demihumans improve by XP alone: (XP, THAC0).
    attack_ranks: tuple[tuple[int, int], ...] = ()

    def at(self, level: int) -> Level:
        """A level off the table uses the nearest one on it."""
        return min(self.levels, key=lambda row: abs(row.level - level))

    def thac0(self, level: int, xp: int) -> int:
        at_cap = level >= self.levels[-1].level
        ranks = [thac0 for needed, thac0 in self.attack_ranks if at_cap and xp >= needed]
        return min([self.at(level).thac0, *ranks])


@cache
def shipped_classes(game: str) -> dict[str, CharacterClass]:
    return {
        key: CharacterClass(key, levels=_levels(game, key), attack_ranks=_ranks(game, key), **about)
        for key, about in tables.document(game, "classes").items()
    }


def shipped_class(game: str, key: str) -> CharacterClass:
    """A druid stays a druid when the campaign moves to a game that has none."""
    return shipped_classes(game).get(key) or shipped_classes(tables.FALLBACK)[key]


def _levels(game: str, key: str) -> tuple[Level, ...]:
    mystic = {row["level"]: int(row["defense"]) for row in tables.rows(game, "mystic")}
    return tuple(
        Level(
            level=int(row["level"]),
            xp=int(row["xp"]),
            hit_dice=int(row["hit_dice"]),
            fixed_hp=int(row["fixed_hp"]),
            thac0=int(row["thac0"]),
            saves=tuple(map(int, row["saves"].split())),
            slots=tuple(map(int, row["slots"].split())),
            unarmored_defense=mystic[row["level"]] if key == "mystic" else 0,
        )
        for row in tables.rows(game, "levels")
        if row["class"] == key
    )


def _ranks(game: str, key: str) -> tuple[tuple[int, int], ...]:
    rows = tables.rows(game, "attack_ranks") if game == "cyclopedia" else ()
    return tuple((int(row["xp"]), int(row["thac0"])) for row in rows if row["class"] == key)
