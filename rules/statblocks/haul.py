"""Everything read from one paste or file."""

from dataclasses import dataclass, field

from rules.statblocks.reading import Reading


@dataclass(frozen=True)
class ReadCharacter:
    name: str
    # Empty when the class as written is none that Tenfoot knows.
    class_key: str
    level: int
    scores: dict[str, int]
    hp: int
    max_hp: int
    xp: int = 0
    coins: dict[str, int] = field(default_factory=dict)
    worn: tuple[str, ...] = ()
    # Lines as on a paper sheet, such as "6 Torches". What is worn is not repeated.
    gear: tuple[str, ...] = ()
    spells: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()


@dataclass(frozen=True)
class Haul:
    monsters: tuple[Reading, ...] = ()
    characters: tuple[ReadCharacter, ...] = ()
    # Rows and entries that gave nothing, each with its cause.
    skipped: tuple[str, ...] = ()
