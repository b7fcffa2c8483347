"""Everything read from one paste or file."""

from dataclasses import dataclass

from rules.blueprint import Paper
from rules.statblocks.reading import Reading


@dataclass(frozen=True)
class ReadCharacter(Paper):
    """Its `class_key` is empty when the class as written is none that Tenfoot knows."""

    warnings: tuple[str, ...] = ()


@dataclass(frozen=True)
class Haul:
    monsters: tuple[Reading, ...] = ()
    characters: tuple[ReadCharacter, ...] = ()
    # Rows and entries that gave nothing, each with its cause.
    skipped: tuple[str, ...] = ()
