"""Gear and coins, as a paper sheet lists them."""

import re
from dataclasses import dataclass, field, replace

from rules.catalog import Catalog
from rules.coins import add_coins, describe_coins
from rules.readers.columns import Columns, Row
from rules.readers.hoards import words
from rules.readers.hoards.secrets import TOLD
from rules.readers.lines import read_lines
from rules.readers.money import MONEY, coins_in, with_units_last
from rules.readers.phrases import tidy
from rules.readers.pieces import Piece, check_how_many, pieces_of
from rules.readers.preview import Preview, Remark
from rules.readers.things import MOST_OF_ONE, GearLine, Things
from rules.refusal import Refusal
from rules.typed import plain
from rules.valuables import SPELL_BOOK

NAME = "(?:item )?name|items?|gear|equipment|things?|objects?|treasure|description|what|loot"
QUANTITY = "qty|quantity|count|number|no|amount|how many"
COLUMNS = Columns({"name": NAME, "quantity": QUANTITY, "charges": "charges|uses"}, ["name"])
SECTION = re.compile(
    r"(?:(?:other|misc\.?|starting|magic|adventuring|in|on) )?(?:equipment|gear|inventory|items|"
    r"weapons?|armou?r|carried|worn|equipped|packed|stowed|possessions|treasure|money|coins|"
    r"wealth|misc\.?|other|slot ?[0-9]{1,2})(?: (?:and|&) \w+)?(?: ?:|$)",
    re.IGNORECASE,
)
# How a row of a price list ends: "Torches, 6 1 gp 1".
PRICE_AND_WEIGHT = re.compile(
    r"(?<=[\w)]) [0-9]{1,5} ?[pgesc]p [0-9½¼*][0-9/.*]{0,4}$", re.IGNORECASE
)
NOTHING = re.compile(r"\W*(?:empty|none|nothing|n/a)?\W*", re.IGNORECASE)


@dataclass
class Kit:
    coins: dict[str, int] = field(default_factory=dict)
    things: list[GearLine] = field(default_factory=list)
    # The same, as lines that read back with nothing to ask.
    lines: list[str] = field(default_factory=list)


def read_kit(text: str, catalog: Catalog, preview: Preview, *, has_a_book: bool = False) -> Kit:
    """With `has_a_book`, a spell book is already counted in its owner's load."""
    kit, things = Kit(), Things(catalog, preview)
    lines = read_lines(text, preview)
    check_how_many(line.text for line in lines)
    for row in COLUMNS.rows(lines, preview):
        if row.fault:
            preview.fault(row.fault, row.line.text)
            continue
        written = with_units_last(_written(row))
        if section := SECTION.match(written):
            written = written[section.end() :].strip()
        is_label = row.line.is_label or row.is_above_header
        if NOTHING.fullmatch(written) or (is_label and not things.knows(written)):
            preview.pass_over(row.line.text, "A heading" if is_label or section else "Empty")
            continue
        if priced := PRICE_AND_WEIGHT.search(written):
            written = written[: priced.start()]
            preview.pass_over(priced[0].strip(), "A price and a weight")
        if row.line.comment:
            preview.warn("A comment is not kept with gear.", row.line.comment)
        for piece in [Piece(written)] if row.values else pieces_of(written.rstrip(".:"), things):
            with preview.about(piece.text) as remark:
                if has_a_book and SPELL_BOOK.fullmatch(piece.text) and _is_their_own(preview):
                    remark.aside = "Already counted in the load"
                elif _is_gone(piece.text, preview):
                    remark.aside = "Left out"
                elif not _add_coins(kit, remark, preview, piece.times):
                    _add_thing(kit, remark, things, piece.times)
    coins = describe_coins(kit.coins) if any(kit.coins.values()) else ""
    count = f"{len(kit.things)} thing{'s' * (len(kit.things) != 1)}" if kit.things else ""
    preview.summary = " and ".join(filter(None, (count, coins)))
    return kit


def _written(row: Row) -> str:
    if not (values := row.values):
        return row.line.item
    name = values.get("name", "")
    count = f"{values['quantity']} × " if any(map(str.isalnum, values.get("quantity", ""))) else ""
    charges = f" ({values['charges']} charges)" if values.get("charges", "").isdecimal() else ""
    # A quantity may have a unit, as in "2 weeks".
    return (count.replace(" ×", "") if re.search("[a-z] ×", count) else count) + name + charges


def _is_gone(written: str, preview: Preview) -> bool:
    choices = {"in": "Keep it", "out": "Leave it out"}
    return bool(words.GONE.search(written)) and preview.ask("Is it gone?", choices) != "in"


def _is_their_own(preview: Preview) -> bool:
    choices = {"own": "Their own", "another": "Another"}
    return preview.ask("Which book", choices, usual="own") == "own"


def _add_coins(kit: Kit, remark: Remark, preview: Preview, times: int) -> bool:
    sums = list(MONEY.finditer(remark.written))
    if not sums or tidy(MONEY.sub("", remark.written)):
        return False
    coins: dict[str, int] = {}
    for money in sums:
        if money["dice"]:
            raise Refusal(f"Roll the {money['dice']}, and write what it came to.")
        coins = add_coins(coins, coins_in(money, preview))
    coins = {coin: count * times for coin, count in coins.items()}
    kit.coins = add_coins(kit.coins, coins)
    kit.lines.append(describe_coins(coins))
    remark.understood, remark.aside = describe_coins(coins), "Into the purse"
    return True


def _add_thing(kit: Kit, remark: Remark, things: Things, times: int) -> None:
    if dice := things.counted(remark.written).dice:
        raise Refusal(f"Roll the {dice}, and write what it came to.")
    if not any(map(str.isalpha, remark.written)):
        raise Refusal("That is a number, with no name or coin.")
    line = things.likened(things.read(remark.written))
    line = replace(line, quantity=line.quantity * times)
    if line.quantity > MOST_OF_ONE:
        raise Refusal(f"A stack holds at most {MOST_OF_ONE:,}.")
    if not line.quantity:
        remark.aside = "None, so it is left out"
        return
    kit.things.append(line)
    kit.lines.append(write_thing(line) if remark.questions or times > 1 else remark.written)
    remark.understood = line.stack
    if TOLD.search(line.name):
        remark.caution = "Players will read all of this. A custom item can keep a true name."
    remark.aside = line.details or ("" if line.gear else "Not on the list, so kept as written")


def write_thing(line: GearLine) -> str:
    count = f"{line.quantity} × " if line.quantity > 1 else ""
    charges = f" ({line.charges} charges)" if line.charges is not None else ""
    is_renamed = line.gear and plain(line.gear.name) != plain(line.name)
    kind = f" (counts as {line.gear.name})" if line.gear and is_renamed else ""
    return count + line.name + charges + kind
