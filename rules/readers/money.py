"""Sums of money, wherever they come in a line."""

import re
from decimal import Decimal

from rules.coins import METALS, NAMES, read_coins
from rules.dice import Dice
from rules.notation import read_dice
from rules.readers.numbers import DICE, DIGITS, NUMBER, read_number
from rules.readers.preview import Preview

_METAL = "|".join(METALS)
PLACING = (
    "in|inside|into|on|at|under|beneath|behind|among|amid|within|from|of|for|per|to|near|by|"
    "hidden|buried|scattered|strewn|sewn|stashed|tucked|loose|lies?|is|are"
)
# "3 gold rings" and "2 silver daggers" are no money.
_ALONE = (
    rf"(?! (?:and|&) (?:{_METAL})\b)(?=$| ?[^\w\s-]| [-0-9]"
    rf"| (?:{PLACING}|and|plus|each|apiece|total|worth|value)\b)"
)
UNIT = (
    rf"(?:[pgesc]\.p\b\.?|[pgesc]ps?\b(?: (?:coins|pieces)\b)?"
    rf"|(?:{_METAL})(?: (?:pieces?|coins?|pcs)\b|s?\b{_ALONE})|(?<=[0-9])[gsc]\b{_ALONE})"
)
# Spaces and points group thousands too, but "3 100 gp gems" are three gems.
_GROUPED = rf"[0-9]{{1,3}}(?:[ .][0-9]{{3}}){{1,2}}(?= ?{UNIT}{_ALONE})"
_DECIMAL = r"[0-9][0-9,]{0,10}\.[0-9]{1,2}k?|[0-9]{1,4},[0-9]{1,2}|[0-9]{1,4}k"
MONEY = re.compile(
    rf"(?<![\w.'’])(?<![0-9],(?=[0-9]{{3}}))"
    rf"(?P<amount>(?P<dice>{DICE})|{_GROUPED}|{_DECIMAL}|{NUMBER})"
    rf"(?:(?<=score) of)?[ -]?(?P<unit>{UNIT})",
    re.IGNORECASE | re.ASCII,
)
UNIT_FIRST = re.compile(
    rf"(?:^|(?<=[,;|] )|(?<=[,;]))(?P<unit>[pgesc]p|{_METAL})(?: (?:pieces|coins))?"
    rf"(?: ?[:=|x×] ?|[,;] ?(?=[0-9,]+$)| | ?\()(?P<amount>{NUMBER})\)?(?=$|[,;.]| \|)",
    re.IGNORECASE,
)
PURSE = re.compile(rf"\b(?P<unit>[pgesc]p):? ?(?P<amount>{DIGITS}) ?", re.IGNORECASE)
TIMES_PRICE = re.compile(r"(?<![\wd])([0-9]{1,4}) ?[x×] ?(?=[0-9])", re.IGNORECASE)


def with_units_last(text: str) -> str:
    """From "GP: 300", "GP 5 SP 30" and "3x50gp"."""
    if not PURSE.sub("", text):
        return PURSE.sub(r"\g<amount> \g<unit>, ", text).rstrip(", ")
    return TIMES_PRICE.sub(r"\1 × ", UNIT_FIRST.sub(r"\g<amount> \g<unit>", text))


def roll_amount(written: str, dice: Dice | None) -> int | None:
    """None while there are no dice to roll."""
    expression = read_dice(written)
    return max(expression.roll(dice, written).total, 0) if dice else None


def coins_in(money: re.Match[str], preview: Preview, dice: Dice | None = None) -> dict[str, int]:
    """Empty until its dice are rolled, or its question answered."""
    amount, coin = money["amount"].lower(), coin_of(money)
    if money["dice"]:
        count = roll_amount(amount, dice)
        return {} if count is None else read_coins(f"{count} {coin}")
    if re.fullmatch(r"[0-9]+\.[0-9]{3}", amount):
        whole = int(amount.replace(".", ""))
        choices = {str(whole): f"{whole:,} {coin}", amount[:-1]: f"{amount[:-1]} {coin}"}
        amount = preview.ask(f"How much is {money[0]}?", choices)
        return read_coins(f"{amount} {coin}") if amount else {}
    if amount.endswith("k"):
        amount = str(int(Decimal(amount[:-1].replace(",", "")) * 1000))
    elif amount[-1].isalpha():
        amount = str(read_number(amount))
    amount = re.sub(r",(?=[0-9]{1,2}$)", ".", re.sub(r"[ .'’](?=[0-9]{3})", "", amount))
    return read_coins(f"{amount} {coin}")


def coin_of(money: re.Match[str]) -> str:
    unit = money["unit"].lower().replace(".", "").split()[0]
    return NAMES.get(unit) or NAMES[unit.removesuffix("s")]
