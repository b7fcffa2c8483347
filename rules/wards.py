"""Monsters that only some weapons harm."""

import re

from rules.gear import Gear

NONE, HALF, FULL = SHARES = ("none", "half", "full")
SILVER, MAGIC, FIRE = "silver", "magic", "fire"
# By the keys of `rules.monsters.HARMED_BY`: how much each kind of weapon does.
GETS_THROUGH = {
    "silver": {SILVER: FULL, MAGIC: FULL},
    "magic": {MAGIC: FULL},
    "half_silver": {SILVER: HALF, MAGIC: FULL},
    "half_magic": {FIRE: HALF, MAGIC: HALF},
    "fire": {FIRE: FULL},
    "fire_or_cold": {FIRE: FULL},
}
BURNING = ("Torch", "Burning oil")
SILVERED = re.compile(r"\bsilver", re.IGNORECASE)
PLUS = re.compile(r"\+ ?[1-9]|\bmagic", re.IGNORECASE)
WEAKNESS = re.compile(
    r"(?:(?:harmed|hit|hurt|damaged|struck) only|only (?:be )?(?:harmed|hit|hurt|damaged|struck))"
    r" (?:by|with) (?=[^.;]{0,30}?\b(?:silver|magic))(?:[^.;]{0,30}?\b(silver))?",
    re.IGNORECASE,
)


def nature_of(name: str, gear: Gear, *, enchanted: bool = False) -> set[str]:
    """Of a weapon or its ammunition, whose name is often all that says what it is made of."""
    found = {
        SILVER: SILVERED.search(f"{name} {gear.name}"),
        MAGIC: enchanted or PLUS.search(name),
        FIRE: gear.stock in BURNING,
    }
    return {nature for nature, holds in found.items() if holds}


def share_of(harmed_by: str, nature: set[str]) -> str:
    if not harmed_by:
        return FULL
    shares = [share for kind, share in GETS_THROUGH[harmed_by].items() if kind in nature]
    return max(shares, key=SHARES.index, default=NONE)


def dealt(amount: int, share: str) -> int:
    return {NONE: 0, HALF: max(amount // 2, 1), FULL: amount}[share]


def weakness_in(text: str) -> str:
    """What a stat block's words say that it is harmed by, if they plainly do."""
    found = WEAKNESS.search(text)
    return "" if not found else SILVER if found[1] else MAGIC
