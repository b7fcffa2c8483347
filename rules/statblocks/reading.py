"""What was read for one monster, with every doubt that the GM should see."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from typing import TypeVar

from rules.monsters import UNARMORED_AC, Monster, SaveAs
from rules.refusal import Refusal
from rules.statblocks import figures
from rules.statblocks.attacks import read_attacks
from rules.typed import plain
from rules.wards import weakness_in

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
# The figures that the GM can correct, and the parts of a monster that each sets.
PARTS = {
    **{name: (name,) for name in ("name", "count", "hp", "morale", "thac0", "xp", "move")},
    **{name: (name,) for name in ("attacks", "special", "appearing", "treasure")},
    **{name: (name,) for name in ("look", "kinds", "harmed_by", "powers")},
    "dac": ("defense",),
    "hd": ("hit_dice",),
    "saves": ("saves", "save_as"),
}
SAME_AS = {"ac": "dac", "aac": "dac", "damage": "attacks", "bonus": "thac0"}
WANTED = {"AC": "dac", "hit dice": "hd", "attacks": "attacks", "morale": "morale"}
FIRST_SIZE = re.compile(r"^\d\d?\+?\d?\*{0,3} ?hd ?[:=] ?")
NOT_GIVEN = "Not given: "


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
    # The figure that a warning or a fault is about, for those that are about one.
    about: tuple[tuple[str, str], ...] = ()
    # The parts of the monster that the GM has corrected, and its name before that.
    corrected: tuple[str, ...] = ()
    first_name: str = ""

    def warned(self, warning: str, field: str = "") -> "Reading":
        return replace(
            self, warnings=(*self.warnings, warning), about=(*self.about, (warning, field))
        )

    def corrected_to(self, monster: Monster, fields: Collection[str]) -> "Reading":
        """Only the doubts about these figures are settled."""
        about = {doubt: SAME_AS.get(field, field) for doubt, field in self.about}
        odd = _oddities(self.monster)
        warnings = [
            _still_missing(warning, fields) if warning.startswith(NOT_GIVEN) else warning
            for warning in self.warnings
            if about.get(warning) not in fields and warning not in odd
        ]
        # A fault that is about no figure could never be corrected, so having looked settles it.
        faults = [each for each in self.faults if about.get(each) in PARTS.keys() - set(fields)]
        return replace(
            self,
            monster=monster,
            warnings=(*filter(None, warnings), *_oddities(monster)),
            unscaled_ac=None if "dac" in fields else self.unscaled_ac,
            faults=tuple(faults),
            corrected=tuple(sorted({*self.corrected, *parts_of(fields)})),
            first_name=self.first_name or self.monster.name,
        )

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


def parts_of(fields: Collection[str]) -> list[str]:
    return [part for field in fields for part in PARTS[field]]


def tidy(text: str) -> str:
    """Plain, with fractions and asterisks as they are typed."""
    return (
        plain(text).replace("⁄", "/").replace("\\half", "1/2").replace("\\", "").replace("∗", "*")
    )


class _Fields:
    def __init__(self, written: Mapping[str, str]) -> None:
        self.written = written
        # Each with the figure that it is about.
        self.warnings: list[tuple[str, str]] = []

    def plain(self, field: str, limit: int = LONGEST_FIGURE) -> str:
        return tidy(self.written.get(field, "")[:limit])

    def note(self, field: str) -> str:
        return " ".join(self.written.get(field, "").split())[:LONGEST_NOTE]

    def read(self, field: str, label: str, reader: Callable[[str], T | None]) -> T | None:
        text = self.plain(field, LONGEST_LIST if field == "hp" else LONGEST_FIGURE)
        text = text if field == "hd" else FIRST_SIZE.sub("", text)
        if figures.is_blank(text):
            return None
        if (value := reader(text)) is None:
            self.warnings.append((f"{label} “{self.note(field)[:40]}” could not be read.", field))
        return value

    def number(self, field: str, label: str, least: int, most: int) -> int | None:
        value = self.read(field, label, figures.read_number)
        if value is not None and not least <= value <= most:
            warning = f"{label} {value} is not from {least} to {most:,}, and is left out."
            self.warnings.append((warning, field))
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
    if hit_dice and hit_dice.up_to and len(hp) != count:
        hp = hp[:1]  # The rest are for its other sizes.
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
        harmed_by=weakness_in(written.get("special", "")[:LONGEST_TEXT]),
    )
    about = [*fields.warnings, *((warning, "attacks") for warning in attacks.warnings)]
    about += [(doubt, "") for doubt in (*_gaps(fields), *_oddities(monster))]
    if len(name) > LONGEST_NAME:
        about.append((f"The name is cut to {LONGEST_NAME} characters.", "name"))
    if len(text) > LONGEST_TEXT:
        about.append((f"Only the first {LONGEST_TEXT:,} characters of its text are kept.", ""))
    warnings = tuple(warning for warning, _ in about)
    faults = () if name else ("It has no name.",)
    count = count or (len(hp) if len(hp) > 1 else None)
    return Reading(monster, count, attacks.damage, warnings, unscaled, faults, where, tuple(about))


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


def _gaps(fields: _Fields) -> list[str]:
    given = {SAME_AS.get(name, name) for name in fields.written if not fields.gap(name)}
    if fields.written.get("attacks") or fields.written.get("damage"):
        given.add("attacks")
    missing = [label for label, field in WANTED.items() if field not in given]
    return [f"{NOT_GIVEN}{', '.join(missing)}."] if missing else []


def _still_missing(warning: str, corrected: Collection[str]) -> str:
    missing = [label for label, f in WANTED.items() if label in warning and f not in corrected]
    return f"{NOT_GIVEN}{', '.join(missing)}." if missing else ""


def _oddities(monster: Monster) -> list[str]:
    doubts = []
    if monster.hit_dice and monster.hit_dice.up_to:
        doubts.append(f"HD {monster.hd} is a range. {monster.hit_dice.count} is used.")
    if len(monster.hp) > 1 and len(monster.hp) != monster.count:
        doubts.append(f"There are {monster.count}, but hit points for {len(monster.hp)}.")
    return doubts


def check_how_many(found: int) -> None:
    if found > MOST_MONSTERS:
        raise Refusal(f"That holds more than {MOST_MONSTERS:,} monsters. Split it into parts.")
