"""The shipped magic items, which every base game shares."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache

from rules import tables
from rules.readers.phrases import Index
from rules.spells import EFFECTS, ONE, SEVERAL
from rules.typed import plain

GAME = tables.DEFAULT_GAME
KINDS = {
    "armor": "Armor and shields",
    "sword": "Swords",
    "weapon": "Other weapons",
    "potion": "Potions",
    "ring": "Rings",
    "wand": "Rods, staves and wands",
    "scroll": "Scrolls and maps",
    "misc": "Other wonders",
}
# In cn, for what is not on the equipment list.
WEIGHTS = {"potion": 10, "wand": 10, "scroll": 1}
SUITS = {"leather": "Leather", "chain": "Chain mail", "plate": "Plate mail"}
SUIT = re.compile(rf"\b({'|'.join(SUITS)})(?: ?mail)?(?: armou?r)?\b")
SPELLINGS = {"travelling": "traveling", "paralysation": "paralyzation", "versus": "vs"}


@dataclass(frozen=True)
class MagicItem:
    name: str
    kind: str
    text: str = ""
    # What players call it until it is identified, where its name's first word would not do.
    looks: str = ""
    # Its key on the equipment list, and its plus: to attacks and damage, or to DEF.
    base: str = ""
    bonus: int = 0
    # The plus that it has instead against a kind of monster.
    versus: Mapping[str, int] = field(default_factory=dict)
    defense: int = 0
    saves: int = 0
    # What its wearer's STR becomes.
    strength: int = 0
    # Its wearer attacks with this, if it is better than their own.
    thac0: int = 0
    # It gives light for as long as its bearer likes.
    shines: bool = False
    # Its wearer's armor counts for nothing.
    bares: bool = False
    cursed: bool = False
    # Dice.
    charges: str = ""
    heals: str = ""
    # The condition that it ends, in place of healing.
    cures: str = ""
    # How many are rolled for a scroll.
    spells: int = 0
    weight: int | None = None
    # House rules that come with it. A potion's later ones hold during the condition of their title.
    powers: str = ""
    # The spell in spell_effects.toml whose effects are its powers, and the level that it casts at.
    casts: str = ""
    level: int = 0

    @property
    def description(self) -> str:
        return self.text or (f"Adds {self.bonus} to attacks and damage." if self.bonus else "")

    @property
    def aim(self) -> str:
        """Whom its use is aimed at, as with a spell."""
        used = self.powers.partition("When used")[2].partition("\n#")[0]
        if "each target" in used:
            return SEVERAL
        return ONE if "the target" in used else ""

    @property
    def is_used_up(self) -> bool:
        return self.kind in ("potion", "scroll") and not self.looks

    @property
    def is_used(self) -> bool:
        """Whether it has anything to do when tried, though the GM may have to say what."""
        return (
            self.kind in ("wand", "misc", "ring") or self.is_used_up or "When used" in self.powers
        )

    def extra_against(self, kinds: Iterable[str]) -> int:
        """What it adds to its usual plus."""
        return max([self.bonus, *(self.versus[k] for k in kinds if k in self.versus)]) - self.bonus

    def base_for(self, name: str) -> str:
        """Enchanted armor is whichever suit its name says."""
        suit = SUIT.search(plain(name)) if self.kind == "armor" else None
        return SUITS[suit[1]] if suit else self.base


@cache
def shipped_magic() -> dict[str, MagicItem]:
    return {
        name: _casting(MagicItem(name, kind, **{"weight": WEIGHTS.get(kind)} | facts))
        for kind, items in tables.document(GAME, "magic_items").items()
        for name, facts in items.items()
    }


def _casting(item: MagicItem) -> MagicItem:
    """It asks for targets if it has none, since nobody aims what they have not identified."""
    if not item.casts:
        return item
    effects = tables.document(GAME, EFFECTS)[item.casts]["effects"]
    effects = effects.replace("caster level", str(item.level))
    if item.name.startswith("Wand"):
        effects = effects.replace("vs spells", "vs wands")
    return replace(item, powers=f"When used\n[pick targets]\n{effects}")


def magic_named(name: str) -> MagicItem | None:
    """However it is spelled or ordered: "+1 sword", "Cursed chainmail -1"."""
    return _index().find(_spelled_out(name))


@cache
def _index() -> Index[MagicItem]:
    return Index((_spelled_out(name), item) for name, item in shipped_magic().items())


def _spelled_out(name: str) -> str:
    """An index sees no signs, and only the cursed have a minus."""
    name = SUIT.sub("armor", plain(name))
    name, minuses = re.subn(r"-(?=[1-9]\b)", " minus ", name)
    name = name.replace("cursed", "") if minuses else name
    return " ".join(SPELLINGS.get(word, word) for word in name.split())
