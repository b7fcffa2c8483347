"""Gear and spells pasted from a paper sheet, one a line."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

from rules.catalog import Catalog
from rules.coins import read_coins
from rules.gear import Gear
from rules.refusal import Refusal
from rules.spells import Spell
from rules.typed import plain, typed_lines

MOST_LINES = 200
LONGEST_NAME = 80
MOST_OF_ONE = 9999

BULLET = re.compile(r"(?:[-–—*•·]|[0-9]+[.)]|\[[ xX]?\])\s+")
COUNT_FIRST = re.compile(
    r"(?P<count>[0-9]+)(?:\s*[x×]\s+|\s+(?!ft\b|feet\b|foot\b))(?P<name>\D.*)", re.I
)
COUNT_LAST = re.compile(
    r"(?P<name>.*?\S)(?:\s+[x×]\s*|\s*\(\s*[x×]?|\s*[,:;\t]\s*)(?P<count>[0-9]+)\)?", re.I
)
BONUS = re.compile(r"(?:^|[ ,]+)([+-][1-9])(?: |$)")

ALIASES = {
    "Normal sword": ("sword", "long sword", "broad sword"),
    "Leather": ("leather armor", "leather armour"),
    "Chain mail": ("chain", "chain armor", "chain mail armor"),
    "Plate mail": ("plate", "plate armor"),
    "Helm": ("helmet",),
    "Quarrel": ("bolt", "crossbow bolt"),
    "Rope (50 ft)": ("rope", "50 rope", "rope 50"),
    "Pole (10 ft)": ("pole", "10 pole", "ten foot pole"),
    "Oil flask": ("oil", "flask of oil"),
    "Iron spike": ("spike",),
    "Iron rations (day)": ("iron rations",),
    "Standard rations (day)": ("rations", "standard rations"),
    "Wine (quart)": ("wine",),
    "Thieves' tools": ("thief's tools", "lockpicks"),
    "Staff": ("quarterstaff",),
}


@dataclass(frozen=True)
class GearLine:
    name: str
    quantity: int = 1
    gear: Gear | None = None
    bonus: int = 0
    charges: int | None = None
    # In copper, for one.
    price: int | None = None
    # Which kind of scroll or book it is, and what is written in it.
    writing: str = ""
    spells: tuple[str, ...] = ()
    # What the GM alone knows it to be.
    true_name: str = ""
    identified: bool = True


def unbulleted(line: str) -> str:
    return line[bullet.end() :] if (bullet := BULLET.match(line)) else line


def lines_of(text: str) -> list[str]:
    lines = [unbulleted(line).rstrip(",; \t") for line in typed_lines(text)]
    lines = [line for line in lines if line]
    if len(lines) > MOST_LINES:
        raise Refusal(f"Paste at most {MOST_LINES} lines at a time.")
    if long := next((line for line in lines if len(line) > LONGEST_NAME), None):
        raise Refusal(f"“{long[:30]}…” is over {LONGEST_NAME} characters. Put one thing on a line.")
    return lines


def _signature(name: str) -> frozenset[str]:
    """Equal for "Sacks, large" and "large sack", and for "chainmail" and "chain mail"."""
    words = [
        w
        for w in re.findall(r"[^\W_]+", plain(name).replace("'", ""))
        if w not in ("ft", "feet", "foot")
    ]
    stems = [re.sub(r"(?<=ch)es$|(?<!s)s$", "", word) for word in words]
    return frozenset({"".join(stems), " ".join(sorted(stems))})


def _index(names: Iterable[tuple[str, str]]) -> dict[str, str]:
    return {form: key for name, key in names for form in _signature(name)}


def _find(index: dict[str, str], name: str) -> str:
    return next((index[form] for form in sorted(_signature(name)) if form in index), "")


def coins_on(line: str) -> dict[str, int] | None:
    with suppress(Refusal):
        return None if line.isdecimal() else read_coins(line)
    return None


def read_gear(lines: Iterable[str], catalog: Catalog) -> list[GearLine]:
    """Known names fill in, and the rest stay as written."""
    on_sale = catalog.gear.values()
    aliases = [(alias, gear.key) for gear in on_sale for alias in ALIASES.get(gear.name, ())]
    index = _index([*aliases, *((gear.name, gear.key) for gear in on_sale)])

    def read(line: str) -> GearLine:
        counted = (
            None
            if _find(index, line)
            else COUNT_FIRST.fullmatch(line) or COUNT_LAST.fullmatch(line)
        )
        name, quantity = (counted["name"], int(counted["count"])) if counted else (line, 1)
        if quantity > MOST_OF_ONE:
            raise Refusal(f"“{line}”: a stack holds at most {MOST_OF_ONE:,}.")
        bonus = BONUS.search(plain(name))
        gear = catalog.gear.get(_find(index, BONUS.sub(" ", plain(name))))
        if gear is None or bonus:
            return GearLine(name, quantity, gear, int(bonus[1]) if bonus and gear else 0)
        return GearLine(gear.name, quantity, gear)

    return [read(line) for line in lines]


def read_spells(lines: Iterable[str], catalog: Catalog, lists: Iterable[str]) -> list[Spell | str]:
    """A name on several lists is taken from the reader's own."""
    own = set(lists)
    ranked = sorted(catalog.spells.values(), key=lambda spell: spell.spell_list in own)
    index = _index((spell.name, spell.key) for spell in ranked)
    return [catalog.spells.get(_find(index, line)) or line for line in lines]
