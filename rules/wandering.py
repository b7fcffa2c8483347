"""The shipped wandering monsters, by dungeon level."""

from collections import Counter
from dataclasses import dataclass

from rules import tables
from rules.blueprint import pick
from rules.classes import ALIGNMENTS, shipped_classes
from rules.dice import Dice
from rules.expressions import Pool, Rolled
from rules.notation import read_dice
from rules.starter_bestiary import listed


@dataclass(frozen=True)
class Row:
    roll: int
    count: str
    # One monster's name, or one for each of its sizes. With none, they are adventurers.
    monsters: tuple[str, ...]
    # "basic" or "expert".
    adventurers: str

    @property
    def text(self) -> str:
        if self.adventurers:
            return f"{self.count} {self.adventurers} adventurers"
        return f"{self.count} × {self.monsters[0].partition(' (')[0]}"


@dataclass(frozen=True)
class Level:
    first: int
    name: str
    rows: tuple[Row, ...]

    @property
    def key(self) -> str:
        """It is stored where a campaign's own table's key is, and none of those has a hyphen."""
        return f"level-{self.first}"


@dataclass(frozen=True)
class Meeting:
    rolled: Rolled
    written: str
    text: str
    # A name in the bestiary, unless they are adventurers.
    monster: str
    count: int


def levels(game: str) -> list[Level]:
    lines = tables.rows(game, "wandering")
    firsts = sorted({int(line["level"]) for line in lines})
    return [
        Level(
            first,
            _name(first, following),
            tuple(_row(r) for r in lines if r["level"] == str(first)),
        )
        for first, following in zip(firsts, [*firsts[1:], 0], strict=True)
    ]


def level_for(game: str, key: str) -> Level:
    """The first, for a key that names none."""
    every = levels(game)
    return next((level for level in every if level.key == key), every[0])


def meet(game: str, level: Level, dice: Dice) -> Meeting:
    rolled = Pool(1, len(level.rows)).roll(dice, level.name)
    row = level.rows[rolled.total - 1]
    count = read_dice(row.count).roll(dice, "Number appearing").total
    if row.adventurers:
        return Meeting(
            rolled, row.text, _adventurers(game, row.adventurers, count, dice), "", count
        )
    name = pick(dice, list(row.monsters)) if row.monsters[1:] else row.monsters[0]
    return Meeting(rolled, row.text, f"{count} × {name}", name, count)


def _name(first: int, following: int) -> str:
    if following == first + 1:
        return f"Dungeon level {first}"
    return f"Dungeon levels {first}–{following - 1}" if following else f"Dungeon level {first}+"


def _row(line: dict[str, str]) -> Row:
    return Row(int(line["roll"]), line["count"], listed(line["monsters"]), line["adventurers"])


def _adventurers(game: str, skill: str, count: int, dice: Dice) -> str:
    """Their table is in the folder that the wandering tables are."""
    source, members = tables.owner(game, "wandering"), Counter[str]()
    kinds = tables.rows(source, "adventurers")
    for _ in range(count):
        kind = kinds[dice.roll(len(kinds), "An adventurer's class").face - 1]
        level = read_dice(kind[skill]).roll(dice, "An adventurer's level").total
        members[f"{shipped_classes(source)[kind['class']].name} {level}"] += 1
    alignment = pick(dice, list(ALIGNMENTS))
    return f"{count} {alignment} adventurers: {', '.join(sorted(members.elements()))}"
