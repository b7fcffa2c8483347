"""Coins: reading them as typed, and paying with change."""

import re
from collections.abc import Mapping

from rules.refusal import Refusal
from rules.typed import plain

COPPER = {"pp": 500, "gp": 100, "ep": 50, "sp": 10, "cp": 1}
METALS = {"platinum": "pp", "gold": "gp", "electrum": "ep", "silver": "sp", "copper": "cp"}
NAMES = {coin: coin for coin in COPPER} | METALS | {"g": "gp", "s": "sp", "c": "cp"}
MOST_COINS = 100_000_000

AMOUNT = re.compile(
    r"(?P<whole>[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|[0-9]+)(?:\.(?P<part>[0-9]{1,2})(?![0-9]))? ?"
    rf"(?:(?P<coin>{'|'.join(NAMES)})\b\.?(?: pieces?\b| coins?\b)?|$)"
    r"(?:(?:,? and | ?[,;+] ?| )(?=[0-9]))?"
)

Coins = Mapping[str, int]


def take_coins(text: str) -> tuple[dict[str, int], int]:
    """The coins that `text` starts with, and where they end. A bare number is gold."""
    coins = dict.fromkeys(COPPER, 0)
    position = 0
    while amount := AMOUNT.match(text, position):
        if position and not amount["coin"]:
            break
        coin = NAMES[amount["coin"] or "gp"]
        coins[coin] += int(amount["whole"].replace(",", ""))
        copper, leftover = divmod(int((amount["part"] or "").ljust(2, "0")) * COPPER[coin], 100)
        if leftover:
            raise Refusal(f"“{amount[0].strip()}” is not a whole number of copper pieces.")
        coins["sp"] += copper // 10
        coins["cp"] += copper % 10
        position = amount.end()
    if max(coins.values()) > MOST_COINS:
        raise Refusal(f"A purse holds at most {MOST_COINS:,} of each coin.")
    return coins, position


def read_coins(text: str) -> dict[str, int]:
    written = plain(text)
    coins, end = take_coins(written)
    if end < len(written):
        raise Refusal(f"“{text}” is not an amount of coins. Try 35 gp, 12 sp.")
    return coins


def describe_coins(coins: Coins) -> str:
    return ", ".join(f"{coins[coin]:,} {coin}" for coin in COPPER if coins.get(coin)) or "0 gp"


def worth(coins: Coins) -> int:
    """In copper."""
    return sum(COPPER[coin] * count for coin, count in coins.items())


def change_for(copper: int) -> dict[str, int]:
    return {"gp": copper // 100, "sp": copper % 100 // 10, "cp": copper % 10}


def describe_price(copper: int) -> str:
    return describe_coins(change_for(copper))


def add_coins(purse: Coins, more: Coins) -> dict[str, int]:
    total = {coin: purse.get(coin, 0) + more.get(coin, 0) for coin in COPPER}
    if max(total.values()) > MOST_COINS:
        raise Refusal(f"A purse holds at most {MOST_COINS:,} of each coin.")
    return total


def pay(purse: Coins, price: Coins) -> dict[str, int]:
    """The coins named go first, then the smallest, and the last coin broken makes change."""
    if worth(price) > worth(purse):
        raise Refusal(
            f"That costs {describe_coins(price)}, and the purse has {describe_coins(purse)}."
        )
    left = {coin: max(purse.get(coin, 0) - price.get(coin, 0), 0) for coin in COPPER}
    owed = worth(price) - (worth(purse) - worth(left))
    for coin in reversed(COPPER):
        handed = min(left[coin], -(-max(owed, 0) // COPPER[coin]))
        left[coin] -= handed
        owed -= handed * COPPER[coin]
    return add_coins(left, change_for(-owed))


def read_dealing(text: str) -> tuple[bool, dict[str, int], str]:
    """From "-35 gp bribe": whether it is a payment, the coins, and the reason as it was typed."""
    words = text.split()
    sign = plain(text)[:1]
    if sign not in ("+", "-"):
        raise Refusal("Start with − to pay or + to receive, as in -35 gp bribe.")
    # The longest run of words that is all coins. A bare number before a reason is gold.
    for count in range(min(len(words), 16), 0, -1):
        amount = plain(" ".join(words[:count]))[1:].strip().rstrip(",:;")
        coins, end = take_coins(amount)
        if amount and end == len(amount):
            return sign == "-", coins, " ".join(words[count:])
    raise Refusal(f"“{text}” names no coins. Try -35 gp bribe.")
