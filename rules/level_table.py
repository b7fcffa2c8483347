"""A class's levels as lines of text, for the GM to edit or paste from a spreadsheet."""

from rules.classes import Level
from rules.readers.level_columns import (
    GROUPING,
    NO_FRACTION,
    REQUIRED,
    ROW,
    SEPARATORS,
    SPACED_GROUPING,
    TRAINING,
)
from rules.readers.levels import COLUMNS, HIGHEST, MOST_XP, read_progression
from rules.readers.preview import Preview

__all__ = [
    "COLUMNS", "GROUPING", "HIGHEST", "MOST_XP", "NO_FRACTION", "REQUIRED", "ROW", "SEPARATORS",
    "SPACED_GROUPING", "TRAINING",
]  # fmt: skip


def write_levels(levels: tuple[Level, ...]) -> str:
    def line(row: Level) -> str:
        numbers = (row.level, row.xp, row.hit_dice, row.fixed_hp, row.thac0)
        parts = [
            "{:>2} {:>8} {:>2} {:>3} {:>3}".format(*numbers),
            " ".join(f"{save:>2}" for save in row.saves),
            "/".join(map(str, row.slots)),
            f"DEF {row.unarmored_defense}" if row.unarmored_defense else "",
            f"move {row.movement}" if row.movement != Level.movement else "",
            f"unarmed {row.unarmed_damage}" if row.unarmed_damage else "",
        ]
        return "   ".join(filter(None, parts))

    return "\n".join(map(line, levels))


def read_levels(text: str) -> tuple[Level, ...]:
    """For a caller that has nobody to ask, so a doubtful table is refused."""
    preview = Preview()
    progression = read_progression(text, preview)
    preview.refuse_doubts()
    return progression.levels
