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
