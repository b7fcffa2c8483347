"""Lines of a hoard that ask for treasure to be rolled, and what was rolled, as lines."""

import re
from dataclasses import dataclass

from rules.coins import describe_coins, describe_price
from rules.magic_items import KINDS, shipped_magic
from rules.readers.numbers import NUMBER, read_number
from rules.readers.things import GearLine
from rules.refusal import Refusal
from rules.treasure_types import Find, Roller, treasure_types

MOST_ROLLS = 100

_LETTER = r"[A-V](?: ?\(?[x×] ?[0-9]{1,4}\)?)?"
_SAYS_TYPE = r"(?:(?:treasure |hoard )?(?:types?|class)|treasure|tt)\b[:.]? ?"
TYPES = re.compile(
    rf"(?:(?P<times>[0-9]{{1,4}}) ?[x×] ?)?(?P<said>{_SAYS_TYPE})?"
    rf"(?P<letters>{_LETTER}(?:(?:,| ?\+| and| &) ?{_LETTER})*)(?: treasure| hoard)?\.?",
    re.IGNORECASE,
)
ONE_TYPE = re.compile(r"\b([A-V])(?: ?\(?[x×] ?([0-9]+)|\b)", re.IGNORECASE)
AT_RANDOM = {
    "magic item": "magic",
    "armor": "armor",
    "sword": "sword",
    "weapon": "weapon",
    "potion": "potion",
    "ring": "ring",
    "wand": "wand",
    "scroll": "scroll",
    "wonder": "misc",
}
RANDOM = re.compile(
    rf"(?:an? |(?P<times>{NUMBER}) (?:[x×] )?)?(?:random (?:magic(?:al)? (?!item))?|(?=magic item))"
    rf"(?P<kind>{'|'.join(AT_RANDOM)})s?\.?",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Order:
    """A treasure type's letter or a key of AT_RANDOM, so many times."""

    what: str
    times: int = 1

    def __str__(self) -> str:
        name = f"Random {self.what}" if self.what in AT_RANDOM else f"Treasure type {self.what}"
        if self.times == 1:
            return name
        return (
            f"{self.times} {name.lower()}s" if self.what in AT_RANDOM else f"{name} × {self.times}"
        )

    def roll(self, roller: Roller) -> Find:
        if self.what in AT_RANDOM:
            return Find(things=roller.magic(AT_RANDOM[self.what], self.times))
        return roller.treasure(self.what, self.times)


def on_offer() -> list[tuple[str, list[str]]]:
    """Every line that Tenfoot knows how to roll or to enchant, under headings."""
    magic = shipped_magic().values()
    return [
        ("Treasure types", [str(Order(letter)) for letter in treasure_types()]),
        ("Magic at random", [str(Order(kind)) for kind in AT_RANDOM]),
        *(
            (title, [each.name for each in magic if each.kind == kind])
            for kind, title in KINDS.items()
        ),
    ]


def is_an_order(text: str) -> bool:
    found = TYPES.fullmatch(text)
    return bool(RANDOM.fullmatch(text) or (found and (found["said"] or text[0].isupper())))


def orders_in(text: str) -> list[Order]:
    if not is_an_order(text):
        return []
    if found := RANDOM.fullmatch(text):
        orders = [Order(found["kind"].lower(), read_number(found["times"] or "1"))]
    elif found := TYPES.fullmatch(text):
        orders = [
            Order(letter.upper(), int(times or 1) * int(found["times"] or 1))
            for letter, times in ONE_TYPE.findall(found["letters"])
        ]
    if not 1 <= sum(order.times for order in orders) <= MOST_ROLLS:
        raise Refusal(f"A line rolls from 1 to {MOST_ROLLS} times.")
    return orders


def written(find: Find) -> list[str]:
    """For the GM to edit. They read back as the same find, with nothing to ask."""
    coins = [describe_coins({coin: count}) for coin, count in find.coins.items() if count]
    return coins + [_written(each) for each in find.things]


def _written(thing: GearLine) -> str:
    count = f"{thing.quantity} × " * (thing.quantity > 1)
    if thing.price:
        return f"{count}{thing.name}, {describe_price(thing.price)}{' each' * bool(count)}"
    if thing.spells:
        return f"{thing.name}: {', '.join(thing.spells)}"
    charges = f" ({thing.charges} charge{'s' * (thing.charges != 1)})" if thing.charges else ""
    return count + thing.name + charges


def rolled_out(text: str, roller: Roller) -> str:
    """With what was rolled in place of each line that asks for it."""
    lines = []
    for line in text.splitlines():
        orders = orders_in(line.strip())
        lines += (
            [each for order in orders for each in written(order.roll(roller))] if orders else [line]
        )
    return "\n".join(lines)
