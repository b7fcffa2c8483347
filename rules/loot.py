"""What beaten monsters had on them, and what is in their lair."""

import re
from dataclasses import dataclass

from rules.monsters import Monster
from rules.readers.hoards.rolling import MOST_ROLLS, Order
from rules.readers.money import MONEY

# Each monster carries its own of the first, and a band has one of the second. The rest are hoards.
INDIVIDUAL, SHARED = "PQRST", "UV"
TYPE = re.compile(r"(?<![\w'’])([A-V])(?: ?\(?[x×] ?([1-9][0-9]?)\b|(?![\w'’]| [a-z]{4}))")


@dataclass(frozen=True)
class Loot:
    """As lines of a hoard."""

    carried: tuple[str, ...] = ()
    lair: tuple[str, ...] = ()

    def __add__(self, other: "Loot") -> "Loot":
        """Two groups of one monster share a lair."""
        return Loot(self.carried + other.carried, tuple(dict.fromkeys(self.lair + other.lair)))


def loot_of(monster: Monster, count: int) -> Loot:
    """Treasure that a GM has written in words is offered as it is."""
    carried: list[str] = []
    lair: list[str] = []
    for letter, times in TYPE.findall(monster.treasure):
        rolls = int(times or 1) * (count if letter in INDIVIDUAL else 1)
        line = str(Order(letter, min(rolls, MOST_ROLLS)))
        (carried if letter in INDIVIDUAL + SHARED else lair).append(line)
    if carried or lair:
        lair += [money[0] for money in MONEY.finditer(monster.treasure)]
    elif re.search(r"\w", re.sub(r"(?i)\b(?:none|nil|n/a|no treasure)\b", "", monster.treasure)):
        carried.append(monster.treasure)
    return Loot(tuple(carried), tuple(lair))
