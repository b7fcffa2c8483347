"""A monster's hit dice, and the THAC0 and XP that follow from them."""

from dataclasses import dataclass
from functools import cache

from rules import tables
from rules.expressions import Expression, Number, Pool, plus

# Part of a hit die is rolled as a smaller die.
FRACTIONS = {4: "1/2", 2: "1/4", 1: "1/8"}
XP_PAST_THE_TABLE = 250
# Released names, true of the default game. Each table is read for itself.
LAST_ROW, LAST_WITH_PLUS_ROW = 36, 8


@dataclass(frozen=True)
class HitDice:
    # With no dice, the bonus is all the hit points there are.
    count: int = 1
    bonus: int = 0
    sides: int = 8
    # Each asterisk marks a special ability, which is worth more XP.
    stars: int = 0
    # The top of a range, such as a hydra's. Figures follow from the bottom.
    up_to: int = 0

    def __str__(self) -> str:
        return self.without_stars + "*" * self.stars

    @property
    def without_stars(self) -> str:
        if not self.count:
            return f"{self.bonus} hp"
        if self.up_to:
            return f"{self.count} to {self.up_to}"
        dice = str(self.count) if self.sides == 8 else f"{self.count}d{self.sides}"
        dice = FRACTIONS[self.sides] if self.is_fraction else dice
        return f"{dice}{self.bonus:+}" if self.bonus else dice

    @property
    def is_fraction(self) -> bool:
        return self.count == 1 and self.sides in FRACTIONS

    @property
    def level(self) -> int:
        """Whole hit dice: 0 for anything less than one."""
        return 0 if self.is_fraction or (self.count == 1 and self.bonus < 0) else self.count

    @property
    def dice(self) -> Expression:
        return plus(Pool(self.count, self.sides), self.bonus) if self.count else Number(self.bonus)

    @property
    def thac0(self) -> int:
        return self.thac0_in(tables.DEFAULT_GAME)

    @property
    def xp(self) -> int:
        return self.xp_in(tables.DEFAULT_GAME)

    def thac0_in(self, game: str) -> int:
        return self._row(game)[0]

    def xp_in(self, game: str) -> int:
        _, base, per_star = self._row(game)
        return base + self.stars * per_star

    def _row(self, game: str) -> tuple[int, int, int]:
        """Where the table has no row for a plus, it counts as one more hit die."""
        table, has_plus = _table(game), self.level > 0 and self.bonus > 0
        if row := table.get(f"{self.level}+" if has_plus else str(self.level)):
            return row
        level, last = self.level + has_plus, max(int(key.rstrip("+")) for key in table)
        thac0, base, per_star = table[str(min(level, last))]
        more = max(level - last, 0) * XP_PAST_THE_TABLE
        return thac0, base + more, per_star + more


@cache
def _table(game: str) -> dict[str, tuple[int, int, int]]:
    return {
        row["hit_dice"]: (int(row["thac0"]), int(row["xp"]), int(row["xp_per_star"]))
        for row in tables.rows(game, "monster_by_hd")
    }
