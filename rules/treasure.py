"""Reading a hoard, and dividing coins and XP."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from rules.catalog import Catalog
from rules.coins import COPPER, Coins, worth
from rules.options import Ruleset
from rules.readers.gear import write_thing
from rules.readers.hoards.reading import read_find
from rules.readers.preview import Preview
from rules.typed import capitalized

FULL_SHARE = 100
WORTH = re.compile(
    r"(?P<name>.*?[^\s,:(@–-])[\s,:(@–-]+(?:(?:worth|at|value) )?"
    r"(?P<price>[0-9][0-9,.]* ?(?:[pgesc]p|gold|silver))\.?,? ?"
    r"(?:(?P<each>each|ea\.?|apiece)|(?P<all>in all|total))?\)?",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Valuable:
    name: str
    quantity: int
    # In copper, for one.
    price: int


@dataclass(frozen=True)
class Hoard:
    coins: dict[str, int]
    valuables: tuple[Valuable, ...]
    other: tuple[str, ...]

    @property
    def xp(self) -> int:
        gems = sum(each.price * each.quantity for each in self.valuables)
        return (worth(self.coins) + gems) // COPPER["gp"]


def read_hoard(lines: Iterable[str]) -> Hoard:
    """For a caller that has nobody to ask, so a doubtful line is refused."""
    preview = Preview()
    find = read_find("\n\n".join(lines), Catalog(Ruleset()), preview)
    preview.refuse_doubts()
    valuables = (
        Valuable(capitalized(each.name), each.quantity, each.price)
        for each in find.things
        if each.price is not None
    )
    other = (write_thing(each) for each in find.things if each.price is None)
    return Hoard(find.coins, tuple(valuables), tuple(other))


def split(amount: int, shares: Mapping[str, int]) -> dict[str, int]:
    """What will not divide is left over."""
    whole = sum(shares.values()) or 1
    return {who: amount * share // whole for who, share in shares.items()}


def split_coins(coins: Coins, shares: Mapping[str, int]) -> dict[str, dict[str, int]]:
    parts = {coin: split(count, shares) for coin, count in coins.items()}
    return {who: {coin: parts[coin][who] for coin in coins} for who in shares}
