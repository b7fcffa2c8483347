"""Reading a hoard, and dividing coins and XP."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from rules.coins import COPPER, MOST_COINS, Coins, add_coins, describe_price, read_coins, worth
from rules.pasted import COUNT_FIRST, LONGEST_NAME, MOST_OF_ONE, coins_on
from rules.refusal import Refusal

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
    coins, valuables, other = dict.fromkeys(COPPER, 0), [], []
    for line in lines:
        if found := coins_on(line):
            coins = add_coins(coins, found)
        elif priced := WORTH.fullmatch(line):
            valuables.append(_valuable(priced))
        else:
            other.append(line)
    return Hoard(coins, tuple(valuables), tuple(other))


def split(amount: int, shares: Mapping[str, int]) -> dict[str, int]:
    """What will not divide is left over."""
    whole = sum(shares.values()) or 1
    return {who: amount * share // whole for who, share in shares.items()}


def split_coins(coins: Coins, shares: Mapping[str, int]) -> dict[str, dict[str, int]]:
    parts = {coin: split(count, shares) for coin, count in coins.items()}
    return {who: {coin: parts[coin][who] for coin in coins} for who in shares}


def _valuable(line: re.Match[str]) -> Valuable:
    name, price = line["name"][:LONGEST_NAME], worth(read_coins(line["price"]))
    counted = COUNT_FIRST.fullmatch(name)
    if price > MOST_COINS:
        raise Refusal(f"The highest price is {describe_price(MOST_COINS)}.")
    if not counted or line["all"]:
        return Valuable(name, 1, price)
    count = int(counted["count"])
    if not 1 <= count <= MOST_OF_ONE:
        raise Refusal(f"A stack holds from 1 to {MOST_OF_ONE:,}.")
    if count > 1 and not line["each"]:
        raise Refusal(f"“{line[0]}”: add “each” or “in all”.")
    return Valuable(counted["name"][0].upper() + counted["name"][1:], count, price)
