"""Rolling treasure by its type, down to each gem's worth and each wand's charges."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache

from rules import tables
from rules.catalog import Catalog
from rules.coins import COPPER, add_coins, worth
from rules.dice import Dice
from rules.expressions import Expression
from rules.magic_items import GAME, KINDS, MagicItem, shipped_magic
from rules.notation import read_dice
from rules.readers.things import SCROLLS, GearLine, enchanted
from rules.typed import capitalized

JEWELRY_GP = "3d6 × 100"
CLERICAL_ONE_IN = 4
# Lots that draw on several kinds of magic item.
MIXED = {
    "magic": tuple(KINDS),
    "arms": ("sword", "armor", "weapon"),
    "not_weapons": tuple(kind for kind in KINDS if kind not in ("sword", "weapon")),
}


@dataclass(frozen=True)
class Lot:
    number: Expression
    # A coin, "gems", "jewelry", a kind of magic item, or one of MIXED.
    what: str


@dataclass(frozen=True)
class Chance:
    percent: int
    lots: tuple[Lot, ...]


@dataclass
class Find:
    coins: dict[str, int] = field(default_factory=lambda: dict.fromkeys(COPPER, 0))
    things: list[GearLine] = field(default_factory=list)
    xp_percent: int = 100

    @property
    def copper(self) -> int:
        return worth(self.coins) + sum((each.price or 0) * each.quantity for each in self.things)

    @property
    def xp(self) -> int:
        return self.copper * self.xp_percent // (100 * COPPER["gp"])


@cache
def treasure_types() -> dict[str, list[Chance]]:
    types: dict[str, list[Chance]] = {}
    for row in tables.rows(GAME, "treasure_types"):
        lots = (each.split() for each in row["holds"].split("; "))
        chance = Chance(int(row["percent"]), tuple(Lot(read_dice(n), what) for n, what in lots))
        types.setdefault(row["type"], []).append(chance)
    return types


def table_rows(table: str) -> list[dict[str, str]]:
    return [row for row in tables.rows(GAME, "treasure_tables") if row["table"] == table]


@dataclass(frozen=True)
class Roller:
    catalog: Catalog
    dice: Dice

    def treasure(self, letter: str, times: int = 1) -> Find:
        find, valuables = Find(), Counter[tuple[str, int]]()
        for lot in (lot for _ in range(times) for lot in self._lots(letter)):
            count = lot.number.roll(self.dice, f"Type {letter}: how many {lot.what}").total
            if lot.what in COPPER:
                find.coins = add_coins(find.coins, {lot.what: count})
            elif lot.what in ("gems", "jewelry"):
                valuables.update(self._valuable(lot.what) for _ in range(count))
            else:
                find.things += self.magic(lot.what, count)
        find.things[:0] = [
            GearLine(name, count, price=gp * COPPER["gp"])
            for (name, gp), count in sorted(valuables.items())
        ]
        return find

    def magic(self, what: str, count: int = 1) -> list[GearLine]:
        rows = [self._draw(self._kind(MIXED.get(what, (what,)))) for _ in range(count)]
        return [
            self._found(shipped_magic()[name], row["number"])
            for row in rows
            for name in row["result"].split("; ")
        ]

    def completed(self, line: GearLine) -> GearLine:
        """With the charges or the spells that nobody wrote down."""
        item = line.magic
        if item and item.charges and line.charges is None:
            return replace(line, charges=self._total(item.charges, f"{item.name}: charges"))
        if item and item.spells:
            return replace(self._scroll(item.spells), quantity=line.quantity)
        return line

    def _lots(self, letter: str) -> Iterator[Lot]:
        for chance in treasure_types()[letter]:
            purpose = f"Type {letter}: {chance.percent}% for {chance.lots[0].what}"
            if chance.percent == 100 or self.dice.roll(100, purpose).face <= chance.percent:
                yield from chance.lots

    def _valuable(self, what: str) -> tuple[str, int]:
        if what == "gems":
            return "Gem", int(self._draw("gem")["result"])
        return "Jewelry", self._total(JEWELRY_GP, "Jewelry: worth")

    def _kind(self, kinds: tuple[str, ...]) -> str:
        """The allowed rows are stretched over the whole die, so nothing is rolled again."""
        if len(kinds) == 1:
            return kinds[0]
        faces: list[str] = []
        low = 0
        for row in table_rows("magic"):
            faces += [row["result"]] * (int(row["up_to"]) - low) * (row["result"] in kinds)
            low = int(row["up_to"])
        return faces[(self.dice.roll(100, "Kind of magic item").face - 1) * len(faces) // 100]

    def _found(self, item: MagicItem, number: str) -> GearLine:
        name = item.name
        if item.kind == "armor" and item.base != "Shield":
            name = capitalized(name.lower().replace("armor", self._draw("suit")["result"]))
        line = enchanted(GearLine(name), self.catalog)
        if number:
            rolled = self._total(number, f"{item.name}: how many")
            return replace(line, charges=rolled) if item.charges else replace(line, quantity=rolled)
        return self.completed(line)

    def _scroll(self, count: int) -> GearLine:
        is_clerical = self.dice.roll(CLERICAL_ONE_IN, "Scroll: clerical on a 1").face == 1
        caster = "cleric" if is_clerical else "magic_user"
        spells = tuple(self._spell(caster) for _ in range(count))
        name = "Clerical scroll" if is_clerical else "Scroll"
        return GearLine(name, writing=SCROLLS[caster], spells=spells)

    def _spell(self, caster: str) -> str:
        wanted = caster, int(self._draw(caster)["result"])
        names = [s.name for s in self.catalog.spells.values() if (s.spell_list, s.level) == wanted]
        return names[self.dice.roll(len(names), "Scroll: which spell").face - 1]

    def _draw(self, table: str) -> dict[str, str]:
        rows = table_rows(table)
        face = self.dice.roll(int(rows[-1]["up_to"]), f"Treasure: {table.replace('_', '-')}").face
        return next(row for row in rows if face <= int(row["up_to"]))

    def _total(self, dice: str, purpose: str) -> int:
        return read_dice(dice).roll(self.dice, purpose).total
