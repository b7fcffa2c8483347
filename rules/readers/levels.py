"""A class's levels, as Tenfoot writes them or as a book prints them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from rules.classes import Level
from rules.notation import read_dice
from rules.readers.level_columns import SAVES, SLOTS, Cells, rows_of
from rules.readers.lines import read_lines
from rules.readers.preview import Preview
from rules.refusal import Refusal

COLUMNS = "level, XP, hit dice, extra HP, THAC0, five saves"
HIGHEST = 99
MOST_XP = 100_000_000
TITLES = {"xp": "XP", "hd": "hit dice", "thac0": "THAC0"} | dict.fromkeys(SAVES, "saves")

WHOLE = re.compile(r"([+-]?[0-9]{1,9})(?:st|nd|rd|th)?(?: ?[\[(][+-]?[0-9]+[\])]|\+| xp)?")
HIT_DICE = re.compile(
    r"([0-9]{1,3})? ?(?:d([0-9]{1,2}))? ?(?:\+ ?([0-9]{1,4}))?(?: ?hp)?(?: only)?"
)


@dataclass(frozen=True)
class Progression:
    levels: tuple[Level, ...]
    # The sides of the hit die, where the table gives them.
    hit_die: int | None = None


def read_progression(text: str, preview: Preview, like: Sequence[Level] = ()) -> Progression:
    """Columns that the table lacks are taken from `like`, the class being copied."""
    rows = rows_of(read_lines(text, preview), preview)
    if not 1 <= len(rows) <= HIGHEST:
        raise Refusal(f"A class has from 1 to {HIGHEST} levels, one on a line: {COLUMNS}.")
    base = _thac0_at_no_bonus(rows[0][1], preview)
    if like and (lacking := _lacking(rows[0][1])):
        preview.warn(f"The table has no {' or '.join(lacking)}, so the class keeps what it has.")
    levels: list[Level] = []
    for written, cells in rows:
        with preview.about(written) as remark:
            level = _level(cells, levels[-1] if levels else None, like, base)
            remark.understood, remark.aside = f"Level {level.level}", _described(level)
            levels.append(level)
            if len(levels) > 1 and not preview.remarks[-2].fault:
                _check_order(levels[-2:])
    sides = (found[1] for _, c in rows if (found := re.search("d([0-9]{1,2})", c.get("hd", ""))))
    hit_die = next(map(int, sides), None)
    preview.summary = f"{len(levels)} level{'s' * (len(levels) != 1)}" + (
        f", on a d{hit_die}" if hit_die else ""
    )
    return Progression(tuple(levels), hit_die)


def _lacking(cells: Cells) -> list[str]:
    has = set(cells) | ({"thac0"} if "bonus" in cells else set())
    return list(dict.fromkeys(title for name, title in TITLES.items() if name not in has))


def _thac0_at_no_bonus(cells: Cells, preview: Preview) -> int:
    if "thac0" in cells or "bonus" not in cells:
        return 19
    with preview.about(""):
        choices = {"19": "19, where no armor is AC 10", "20": "20, where no armor is AC 11"}
        return int(preview.ask("Which THAC0 is an attack bonus of +0?", choices) or 19)


def _whole(cell: str) -> int:
    if not cell:
        raise Refusal("One of its cells is empty.")
    if not (found := WHOLE.fullmatch(cell)):
        cause = " A spreadsheet made it a date." if re.match("[0-9]{4}-[0-9]{2}-", cell) else ""
        raise Refusal(f"“{cell[:20]}” is not a whole number.{cause}")
    return int(found[1])


def _hit_dice(cell: str, before: Level | None) -> tuple[int, int]:
    """A bare "+2" is added to the dice of the level before."""
    if not (found := HIT_DICE.fullmatch(cell)) or not any(found.groups()):
        raise Refusal(f"“{cell[:20]}” is not a whole number of hit dice, such as 2 or 2d6+1.")
    count = int(found[1] or 1) if found[1] or found[2] else before.hit_dice if before else 0
    return count, int(found[3] or 0)


def _level(cells: Cells, before: Level | None, like: Sequence[Level], base: int) -> Level:
    # Some books give a level's XP as a range.
    cells = cells | ({"xp": re.sub(r" ?- ?[0-9]+$", "", cells["xp"])} if "xp" in cells else {})
    numbers = {name: _whole(cell) for name, cell in cells.items() if name not in ("hd", "unarmed")}
    if "hd" in cells:
        numbers["hd"], plus = _hit_dice(cells["hd"], before)
        numbers["hp"] = numbers.get("hp", 0) + plus
    if "bonus" in numbers:
        numbers.setdefault("thac0", base - numbers["bonus"])
    if "level" not in numbers or (_lacking(cells) and not like):
        raise Refusal(
            f"It has no {' or '.join(_lacking(cells)) or 'level'}. A row needs {COLUMNS}."
        )
    if like:
        usual = min(like, key=lambda each: abs(each.level - numbers["level"]))
        kept = {"xp": usual.xp, "hd": usual.hit_dice, "hp": usual.fixed_hp, "thac0": usual.thac0}
        numbers = kept | dict(zip(SAVES, usual.saves, strict=True)) | numbers
    saves, slots = tuple(numbers[name] for name in SAVES), [numbers.get(n, 0) for n in SLOTS]
    while slots and not slots[-1]:
        slots.pop()
    small = (numbers["level"], numbers["hd"], numbers.get("def", 0), *saves, *slots)
    is_sound = all(0 <= number <= HIGHEST for number in small) and numbers["hd"]
    if not (
        is_sound
        and 0 <= numbers["xp"] <= MOST_XP
        and 0 <= numbers["hp"] <= 999
        and abs(numbers["thac0"]) <= HIGHEST
    ):
        raise Refusal("A number is out of range.")
    if unarmed := cells.get("unarmed", ""):
        read_dice(unarmed)
    level, xp, hit_dice, fixed_hp, thac0 = (
        numbers[n] for n in ("level", "xp", "hd", "hp", "thac0")
    )
    defense, movement = numbers.get("def", 0), numbers.get("move", Level.movement)
    return Level(
        level, xp, hit_dice, fixed_hp, thac0, saves, tuple(slots), defense, movement, unarmed
    )


def _check_order(levels: Sequence[Level]) -> None:
    for before, after in pairwise(levels):
        if after.level != before.level + 1:
            raise Refusal(f"Level {after.level} comes after level {before.level}.")
        if after.xp <= before.xp:
            raise Refusal(f"Level {after.level} must take more XP than the one before.")
        if after.hit_dice < before.hit_dice or after.fixed_hp < before.fixed_hp:
            raise Refusal(f"Level {after.level} has fewer hit points than the one before.")


def _described(level: Level) -> str:
    parts = (
        f"{level.xp:,} XP",
        f"{level.hit_dice} HD" + (f" + {level.fixed_hp}" if level.fixed_hp else ""),
        f"THAC0 {level.thac0}",
        " ".join(f"{letter}{save}" for letter, save in zip("DWPBS", level.saves, strict=True)),
        f"spells {'/'.join(map(str, level.slots))}" if level.slots else "",
        f"DEF {level.unarmored_defense}" if level.unarmored_defense else "",
        f"move {level.movement}" if level.movement != Level.movement else "",
        f"unarmed {level.unarmed_damage}" if level.unarmed_damage else "",
    )
    return " · ".join(filter(None, parts))
