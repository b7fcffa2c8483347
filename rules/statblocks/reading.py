"""What was read for one monster, with every doubt that the GM should see."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import TypeVar

from rules.monsters import UNARMORED_AC, Monster, SaveAs
from rules.refusal import Refusal
from rules.statblocks import figures
from rules.statblocks.attacks import read_attacks
from rules.typed import plain

T = TypeVar("T")

MOST_MONSTERS = 5000
LONGEST_NAME = 60
LONGEST_FIGURE = 300
LONGEST_LIST = 4000
LONGEST_NOTE = 120
LONGEST_TEXT = 20_000
# What a lone AC of 10 or more is taken from, to make it descending. None leaves it as it is.
SCALES = {"19": 19, "20": 20, "descending": None}
ALIGNMENTS = {"l": "Lawful", "n": "Neutral", "c": "Chaotic"}


@dataclass(frozen=True)
class Reading:
    monster: Monster
    # None when the text gives no head count.
    count: int | None = None
    damage: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    # An AC of 10 or more, which waits for the GM to name its scale.
    unscaled_ac: int | None = None
    # Why it cannot be saved as it stands.
    faults: tuple[str, ...] = ()
    # Its row or line in a file.
    where: str = ""

    def on_scale(self, scale: str) -> "Reading":
        if self.unscaled_ac is None:
            return self
        top = SCALES[scale]
        ac = self.unscaled_ac if top is None else top - self.unscaled_ac
        monster = replace(self.monster, defense=UNARMORED_AC - ac)
        return replace(self, monster=monster, unscaled_ac=None)

    @property
    def doubts(self) -> tuple[str, ...]:
        scale = f"AC {self.unscaled_ac} does not say whether it is ascending, or from what."
        return (*self.faults, *((scale,) if self.unscaled_ac else ()), *self.warnings)


def tidy(text: str) -> str:
    """Plain, with fractions and asterisks as they are typed."""
    return (
        plain(text).replace("⁄", "/").replace("\\half", "1/2").replace("\\", "").replace("∗", "*")
    )


class _Fields:
    def __init__(self, written: Mapping[str, str]) -> None:
        self.written = written
        self.warnings: list[str] = []

    def plain(self, field: str, limit: int = LONGEST_FIGURE) -> str:
        return tidy(self.written.get(field, "")[:limit])

    def note(self, field: str) -> str:
        return " ".join(self.written.get(field, "").split())[:LONGEST_NOTE]

    def read(self, field: str, label: str, reader: Callable[[str], T | None]) -> T | None:
        text = self.plain(field, LONGEST_LIST if field == "hp" else LONGEST_FIGURE)
        if figures.is_blank(text):
            return None
        if (value := reader(text)) is None:
            self.warnings.append(f"{label} “{self.note(field)[:40]}” could not be read.")
        return value

    def number(self, field: str, label: str, least: int, most: int) -> int | None:
        value = self.read(field, label, figures.read_number)
        if value is not None and not least <= value <= most:
            self.warnings.append(
                f"{label} {value} is not from {least} to {most:,}, and is left out."
            )
            return None
        return value

    def gap(self, field: str) -> bool:
        return figures.is_blank(self.plain(field))


def read_fields(written: Mapping[str, str], text: str, *, where: str = "") -> Reading:
    """`written` holds each figure as it was written, by the names in `labels.LABELS`."""
    fields = _Fields(written)
    name = " ".join(written.get("name", "").split())
    count = fields.number("count", "The head count", 1, figures.MOST_HEADS)
    ac, unscaled = _armor(fields)
    hit_dice = fields.read("hd", "HD", figures.read_hit_dice)
    hp = fields.read("hp", "hp", lambda text: figures.read_hp(text, count) or None)
    hp = hp or figures.hp_beside_hit_dice(fields.plain("hd"))
    hp = hp or ((hit_dice.bonus,) if hit_dice and not hit_dice.count else ())
    attacks = read_attacks(fields.plain("attacks"), fields.plain("damage"))
    saves = fields.read("saves", "Save", figures.read_saves)
    monster = Monster(
        name=name[:LONGEST_NAME],
        defense=None if ac is None else UNARMORED_AC - ac,
        hit_dice=hit_dice,
        hp=hp,
        count=count or len(hp) or 1,
        attacks=attacks.attacks,
        morale=fields.number("morale", "Morale", 2, 12),
        thac0=_thac0(fields),
        saves=saves if isinstance(saves, tuple) else (),
        save_as=saves if isinstance(saves, SaveAs) else None,
        xp=fields.number("xp", "XP", 0, 10_000_000),
        move=fields.note("move"),
        alignment=ALIGNMENTS.get(fields.plain("alignment"), fields.note("alignment")),
        appearing=fields.note("appearing"),
        treasure=fields.note("treasure"),
        special=written.get("special", "").strip()[:LONGEST_TEXT],
        text=text.strip()[:LONGEST_TEXT],
    )
    warnings = [*fields.warnings, *attacks.warnings, *_doubts(fields, monster)]
    if len(name) > LONGEST_NAME:
        warnings.append(f"The name is cut to {LONGEST_NAME} characters.")
    if len(text) > LONGEST_TEXT:
        warnings.append(f"Only the first {LONGEST_TEXT:,} characters of its text are kept.")
    faults = () if name else ("It has no name.",)
    count = count or (len(hp) if len(hp) > 1 else None)
    return Reading(monster, count, attacks.damage, tuple(warnings), unscaled, faults, where)


def _armor(fields: _Fields) -> tuple[int | None, int | None]:
    read = fields.read(
        "ac", "AC", lambda t: a if (a := figures.read_armor(t)) != (None, None) else None
    )
    ac, unscaled = read or (None, None)
    if (descending := fields.number("dac", "Descending AC", -99, 99)) is not None:
        return descending, None
    ascending = fields.number("aac", "Ascending AC", 0, 99)
    if ac is None and ascending is not None:
        return 19 - ascending, None
    return ac, unscaled


def _thac0(fields: _Fields) -> int | None:
    if fields.plain("thac0").startswith("by h"):
        return None
    thac0 = fields.number("thac0", "THAC0", -20, 30)
    if thac0 is None and (bonus := fields.number("bonus", "Attack bonus", -10, 39)) is not None:
        return 19 - bonus
    return thac0


def _doubts(fields: _Fields, monster: Monster) -> list[str]:
    doubts = []
    wanted = {"AC": ("ac", "aac", "dac"), "hit dice": ("hd",), "morale": ("morale",)}
    missing = [label for label, names in wanted.items() if all(map(fields.gap, names))]
    if not fields.written.get("attacks") and not fields.written.get("damage"):
        missing.insert(len(missing) - ("morale" in missing), "attacks")
    if missing:
        doubts.append(f"Not given: {', '.join(missing)}.")
    if monster.hit_dice and monster.hit_dice.up_to:
        doubts.append(f"HD {monster.hd} is a range. {monster.hit_dice.count} is used.")
    if len(monster.hp) > 1 and len(monster.hp) != monster.count:
        doubts.append(f"There are {monster.count}, but hit points for {len(monster.hp)}.")
    return doubts


def check_how_many(found: int) -> None:
    if found > MOST_MONSTERS:
        raise Refusal(f"That holds more than {MOST_MONSTERS:,} monsters. Split it into parts.")
