"""A class's levels as lines of text, for the GM to edit or paste from a spreadsheet."""

import re
from itertools import pairwise

from rules.classes import Level
from rules.notation import read_dice
from rules.refusal import Refusal
from rules.spells import HIGHEST_LEVEL
from rules.typed import plain, typed_lines

COLUMNS = "level, XP, hit dice, extra HP, THAC0, five saves"
HIGHEST = 99
MOST_XP = 100_000_000
REQUIRED = 10

TRAINING = re.compile(r"\b(def|move|unarmed) ?:? ?([0-9d][0-9d+-]{0,11})")
GROUPING = re.compile(r"(?<=[0-9]),(?=[0-9]{3}(?![0-9]))")
SPACED_GROUPING = re.compile(r"(?<=[0-9]) (?=[0-9]{3}(?![0-9]))")
NO_FRACTION = re.compile(r"(?<=[0-9])\.00?(?![0-9])")
SEPARATORS = re.compile(r'[ ,;|/"]+')
# Any other line is a heading. A row with a mistyped level is still a row, to be refused.
ROW = re.compile(rf'[0-9]|[^ ,;|"]+(?:{SEPARATORS.pattern}[0-9]+){{{REQUIRED - 1}}}')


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
    lines = [plain(_without_spaced_thousands(line)).lstrip('|" ') for line in typed_lines(text)]
    lines = [line for line in lines if ROW.match(line)]
    if not 1 <= len(lines) <= HIGHEST:
        raise Refusal(f"A class has from 1 to {HIGHEST} levels, one on a line: {COLUMNS}.")
    levels = tuple(map(_level, lines))
    for before, after in pairwise(levels):
        if after.level != before.level + 1:
            raise Refusal(f"Level {after.level} comes after level {before.level}.")
        if after.xp <= before.xp:
            raise Refusal(f"Level {after.level} must take more XP than the one before.")
        if after.hit_dice < before.hit_dice or after.fixed_hp < before.fixed_hp:
            raise Refusal(f"Level {after.level} has fewer hit points than the one before.")
    return levels


def _without_spaced_thousands(line: str) -> str:
    """2 000 is one number only where something other than spaces parts the columns."""
    return SPACED_GROUPING.sub("", line) if re.search(r"[\t;|]", line) else line


def _level(line: str) -> Level:
    training = dict(TRAINING.findall(line))
    bare = NO_FRACTION.sub("", TRAINING.sub("", line)).strip()
    # Where commas are all that separate the columns, none of them groups thousands.
    cells = SEPARATORS.split(GROUPING.sub("", bare) if re.search('[ ;|"]', bare) else bare)
    cells = [cell.removeprefix("+") for cell in cells if cell not in ("", "-")]
    numbers = [*cells, training.get("def", "0"), training.get("move", str(Level.movement))]
    if odd := next((n for n in numbers if not re.fullmatch("-?[0-9]{1,9}", n)), None):
        raise Refusal(f"“{odd[:20]}” is not a whole number, in “{line[:40]}”.")
    if not REQUIRED <= len(cells) <= REQUIRED + HIGHEST_LEVEL:
        raise Refusal(f"“{line[:40]}” needs {COLUMNS}, then any spell slots.")
    level, xp, hit_dice, fixed_hp, thac0, *rest, defense, movement = map(int, numbers)
    small = all(0 <= number <= HIGHEST for number in (level, hit_dice, defense, *rest))
    if not (small and hit_dice and 0 <= xp <= MOST_XP and 0 <= fixed_hp <= 999):
        raise Refusal(f"A number in “{line[:40]}” is out of range.")
    if unarmed := training.get("unarmed", ""):
        read_dice(unarmed)
    saves, slots = tuple(rest[:5]), tuple(rest[5:])
    return Level(level, xp, hit_dice, fixed_hp, thac0, saves, slots, defense, movement, unarmed)
