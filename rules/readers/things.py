"""One thing that can be carried: how many, and what it is on the equipment list."""

import re
from dataclasses import dataclass, replace

from rules.catalog import Catalog
from rules.coins import describe_price
from rules.dice import Dice
from rules.gear import Gear
from rules.magic_items import MagicItem, magic_named
from rules.readers.aliases import ALIASES
from rules.readers.counts import (
    PACKED,
    Counted,
    count_gear,
    names_several,
    take_charges,
    take_count,
)
from rules.readers.money import roll_amount
from rules.readers.numbers import NUMBER, read_number
from rules.readers.phrases import BRACKETED, Index, shortened, tidy
from rules.readers.preview import Preview
from rules.readers.spells import SpellIndex
from rules.refusal import Refusal
from rules.typed import plain
from rules.valuables import GEMS, JEWELRY, SPELL_BOOK, head_noun

MOST_OF_ONE = 9999

BONUS = re.compile(r"(?:^|[ ,(]{1,3}|(?<=[a-z]))([+-][1-9])(?:[ ,)]|$)")
NOTE = re.compile(
    r"[,:;|]| [-–—] | (?=[0-9]{0,2}d[0-9]|[0-9][0-9,]{0,6} ?(?:cn|lbs?|[pgesc]p)\b|AC ?[0-9])",
    re.IGNORECASE,
)
COUNTS_AS = re.compile(r" \(counts as (.+)\)$")
ARTICLE = re.compile(r"(?:an?|the|some) ", re.IGNORECASE)
VESSEL = re.compile(r"(?:flask|vial|bottle|coil|set|suit|pair|sprig|bunch)(?:e?s)? of ")
WRITING = re.compile(
    rf"(?P<name>(?:(?!and |with |containing )[\w'’-]+ ){{0,3}}(?:scroll|{SPELL_BOOK.pattern}))"
    rf"(?:(?: of| with| containing|,)? \(?(?P<count>{NUMBER})"
    r"(?: [\w-]+)? spells?\)?(?=:| ?\(| [-–—]))?"
    r"(?P<mark> of| with| containing|:| ?\(| [-–—])(?P<spells>.+)",
    re.IGNORECASE,
)
SCROLLS = {"magic_user": "magical", "cleric": "clerical", "druid": "druidic"}
CHARGED = ("wand", "staff", "rod")
USED_UP = ("potion", "scroll", "flask", "vial", "candle")


@dataclass(frozen=True)
class GearLine:
    name: str
    quantity: int = 1
    gear: Gear | None = None
    bonus: int = 0
    charges: int | None = None
    # In copper, for one.
    price: int | None = None
    # Which kind of scroll or book it is, and what is written in it.
    writing: str = ""
    spells: tuple[str, ...] = ()
    # What the GM alone knows it to be.
    true_name: str = ""
    identified: bool = True
    magic: MagicItem | None = None

    @property
    def stack(self) -> str:
        return self.name if self.quantity == 1 else f"{self.name} × {self.quantity:,}"

    @property
    def details(self) -> str:
        each = " each" if self.quantity > 1 else ""
        parts = (
            describe_price(self.price) + each if self.price is not None else "",
            f"counts as {self.gear.name}" if self.gear and self.gear.name != self.name else "",
            f"{self.charges} charges{each}" if self.charges is not None else "",
            ", ".join(self.spells),
        )
        return " · ".join(filter(None, parts))


def enchanted(line: GearLine, catalog: Catalog) -> GearLine:
    """With what the shipped magic item of its true name has, if there is one."""
    name = line.true_name or line.name
    if line.spells or not (item := magic_named(name)):
        return line
    gear = line.gear or catalog.find_gear(item.base_for(name))
    return replace(line, magic=item, gear=gear, bonus=item.bonus)


def without_article(name: str) -> str:
    article = ARTICLE.match(name)
    return name[article.end() :] if article and not re.match(NUMBER, name, re.IGNORECASE) else name


class Things:
    """Reads things against one campaign's lists."""

    def __init__(self, catalog: Catalog, preview: Preview, dice: Dice | None = None) -> None:
        on_sale = catalog.gear.values()
        aliases = [(alias, gear) for gear in on_sale for alias in ALIASES.get(gear.name, ())]
        self.names = Index([*aliases, *((gear.name, gear) for gear in on_sale)])
        self.spells = SpellIndex(catalog, ["magic_user"])
        self.catalog, self.preview, self.dice = catalog, preview, dice

    def find(self, name: str) -> Gear | None:
        """Whatever is in brackets or after a comma is a note, unless the list has it too."""
        whole = BONUS.sub(" ", plain(name))
        bare = BRACKETED.sub("", BRACKETED.sub("", whole))
        inside = BRACKETED.search(whole)
        # "Lantern (oil)" is no lantern oil.
        if inside and self.names.find(inside[1]) and (outside := self.names.find(bare)):
            return outside
        first = BONUS.sub(" ", NOTE.split(plain(name), maxsplit=1)[0])
        forms = (whole, first, bare, NOTE.split(bare, 1)[0], VESSEL.sub("", bare))
        return next(filter(None, map(self.names.find, forms)), None)

    def knows(self, written: str) -> bool:
        return bool(self.find(written) or self.find(self.counted(written).name))

    def is_magic(self, written: str) -> bool:
        name = self.counted(take_charges(written)[0]).name
        return bool(magic_named(name) or self.writing(name))

    def counted(self, written: str) -> Counted:
        """The numbers in "Scroll of 3 spells" and "Medallion of ESP (30 feet)" count nothing."""
        return Counted(written) if magic_named(written) else count_gear(written, self.names)

    def read(self, written: str, *, is_counted: bool = False) -> GearLine:
        """Its quantity is 0 if there are none, or if its dice are yet to be rolled."""
        chosen = COUNTS_AS.search(written)
        written, charges = take_charges(COUNTS_AS.sub("", written))
        counted = Counted(written, 1) if is_counted else self.counted(written)
        counted = self._unbundled(counted)
        again = None if is_counted else self._second_number(counted)
        whole = (again or counted).name
        name = shortened(whole or written)
        gear = self.find(chosen[1] if chosen else name)
        line = self.writing(whole) or self._named(name, gear)
        line = self._numbered(replace(line, charges=charges), counted)
        line = self._renumbered(line, again) if again else line
        if max(line.quantity, line.charges or 0) > MOST_OF_ONE:
            raise Refusal(f"A stack holds at most {MOST_OF_ONE:,}.")
        return enchanted(line, self.catalog)

    def likened(self, line: GearLine) -> GearLine:
        """Something that is not on the list may be a slip for one that is, or a kind of it."""
        if line.gear or line.writing or line.magic or head_noun(line.name) in GEMS | JEWELRY:
            return line
        if near := self.names.nearest(line.name):
            choices = {"near": near.name, "own": f"{line.name}, as written"}
            if self.preview.ask("Which is it?", choices) == "near":
                return replace(line, name=near.name, gear=near)
            return line
        words = BRACKETED.sub("", re.split(" of ", line.name)[0]).split()
        tails = (" ".join(words[start:]) for start in range(max(len(words) - 3, 0), len(words)))
        if kind := next(filter(None, map(self.find, tails)), None):
            choices = {"own": "Nothing on the list", "kind": kind.name}
            named = self._named(line.name, kind)
            usual = "kind" if named.bonus else "own"
            if self.preview.ask("Counts as", choices, usual=usual) == "kind":
                return replace(line, gear=kind, bonus=named.bonus)
        return line

    def _named(self, name: str, gear: Gear | None) -> GearLine:
        if gear is None:
            return GearLine(name)
        if bonus := BONUS.search(plain(name)):
            return GearLine(without_article(name), 1, gear, int(bonus[1]))
        is_listed = gear in (self.names.find(name), self.names.find(VESSEL.sub("", plain(name))))
        return GearLine(gear.name if is_listed else name, 1, gear)

    def writing(self, name: str) -> GearLine | None:
        if not (found := WRITING.fullmatch(name)):
            return None
        listed = [tidy(each.strip("() ")) for each in re.split(r"[,;]", found["spells"])]
        if not self.spells.find(listed[-1]):
            listed[-1:] = listed[-1].split(" and ")
        spells = [
            spell for each in listed if (spell := self.spells.find(each.removeprefix("and ")))
        ]
        if len(spells) < len(listed):
            return None
        kind = "book" if SPELL_BOOK.search(found["name"]) else SCROLLS[spells[0].spell_list]
        kind = "clerical" if "cleric" in plain(found["name"]) else kind
        return GearLine(shortened(name), writing=kind, spells=tuple(each.name for each in spells))

    def _numbered(self, line: GearLine, counted: Counted) -> GearLine:
        if counted.dice:
            return replace(line, quantity=roll_amount(counted.dice, self.dice) or 0)
        if counted.count is None:
            return replace(line, quantity=self._unstated(line, counted.name))
        meaning = self._meaning(line, counted) if counted.is_bare else "count"
        if meaning == "count":
            return replace(line, quantity=counted.count)
        if meaning == "charges":
            return replace(line, charges=counted.count)
        return line

    def _unbundled(self, counted: Counted) -> Counted:
        """The list sells torches singly, so it cannot say what a bundle of them is."""
        packed = PACKED.fullmatch(counted.name)
        gear = packed and self.names.find(packed["name"])
        if not packed or not gear or not names_several(packed["name"]) or names_several(gear.name):
            return counted
        if counted.dice or not (answer := self.preview.ask("How many are in one?")):
            return counted
        return Counted(packed["name"], read_number(answer) * (counted.count or 1))

    def _second_number(self, counted: Counted) -> Counted | None:
        """As in "2 wands of fire (12)" and "6 torches (3)"."""
        if not counted.count or self.names.find(counted.name):
            return None
        again = take_count(counted.name)
        return again if again.is_bare else None

    def _renumbered(self, line: GearLine, again: Counted) -> GearLine:
        first, second = line.quantity, again.count or 0
        if head_noun(again.name) in CHARGED and not line.gear and line.charges is None:
            return replace(line, charges=second)
        if first == 1:
            return self._numbered(line, again)
        choices = {str(n): f"{n:,}" for n in (first, second, first * second)}
        answer = self.preview.ask("It has two numbers. How many are there?", choices)
        return replace(line, quantity=int(answer or first))

    def _unstated(self, line: GearLine, written: str) -> int:
        if not (line.gear and line.gear.bundle > 1 and written.lower().endswith("s")):
            return 1
        choices = {"1": "1", str(line.gear.bundle): f"{line.gear.bundle}, as sold"}
        return read_number(self.preview.ask("How many", choices, usual="1"))

    def _meaning(self, line: GearLine, counted: Counted) -> str:
        """Of a bare number after a name, which may also be a weight or an armor class."""
        count, gear = counted.count or 0, line.gear
        first = re.split(r" of |[,(]", plain(counted.name))[0].strip()
        if head_noun(first) in CHARGED and not gear and not first.endswith("s"):
            return "charges" if line.charges is None else "count"
        is_one_of = gear and gear.is_worn and (gear.kind != "weapon" or count >= 10)
        if (
            count < 2
            or names_several(first)
            or head_noun(first) in USED_UP
            or (gear and not is_one_of)
        ):
            return "count"
        choices = {"count": f"{count} of them", "charges": f"{count} charges", "none": "Neither"}
        return self.preview.ask(f"What is the {count}?", choices)
