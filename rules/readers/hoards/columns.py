"""A hoard laid out as a table."""

import re

from rules.readers.columns import Columns, Row
from rules.readers.gear import NAME, QUANTITY
from rules.readers.hoards import words
from rules.readers.money import MONEY, UNIT

_COIN = r"(?: in)?(?: [pgesc]p)?"
_VALUE = rf"(?:value|worth|price|cost|[pgesc]p){_COIN}"
COLUMNS = Columns(
    {
        "name": f"{NAME}|gems?|type|coins?|currency",
        "quantity": QUANTITY,
        "each": rf"unit {_VALUE}|(?:{_VALUE} )?(?:each|ea){_COIN}",
        "total": rf"total(?: {_VALUE}|{_COIN})",
        "value": rf"(?:gp )?{_VALUE}",
        "truth": "true name|really|secret",
    },
    ["name"],
)
PRICED = {"each": " each", "total": " in all", "value": ""}


def as_a_clause(row: Row) -> str:
    """The words that say what a row does."""
    values = row.values
    name, count = values.get("name", ""), values.get("quantity", "")
    if re.fullmatch(UNIT, name, re.IGNORECASE) and count:
        return f"{count} {name}"
    if MONEY.fullmatch(name):
        return name
    column = next((each for each in PRICED if re.search("[0-9]", values.get(each, ""))), "")
    price = _with_its_coin(row, column) if column else ""
    if words.LABEL.fullmatch(name):
        return price or count
    if any(map(str.isalnum, count)):
        name = f"{count} × {name}"
    elif column == "each":
        name = f"1 × {name}"
    worth = f" (worth {price}{PRICED[column]})" if column else ""
    return name + worth + (f" (really {values['truth']})" if values.get("truth") else "")


def _with_its_coin(row: Row, column: str) -> str:
    price = row.values[column]
    coin = re.search(r"\b[pgesc]p\b", row.header.title(column) if row.header else "", re.IGNORECASE)
    return price if MONEY.search(price) else f"{price} {coin[0] if coin else 'gp'}"
