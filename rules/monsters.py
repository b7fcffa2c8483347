"""A monster's statistics. THAC0, saves and XP follow from hit dice unless they are given."""

from dataclasses import dataclass, replace
from itertools import groupby

from rules import tables
from rules.classes import CharacterClass, shipped_classes
from rules.dice import Dice
from rules.expressions import Rolled
from rules.games import base_game, in_any_game
from rules.hit_dice import HitDice
from rules.saves import CATEGORIES, THREATS

UNARMORED_AC = 9
KINDS = {
    "undead": "Undead",
    "person": "A person",
    "enchanted": "Enchanted",
    "lycanthrope": "A lycanthrope",
    "dragon": "A dragon",
    "regenerating": "Regenerating",
    "spell user": "A spell user",
    "bird": "A bird",
    "plant": "A plant",
}
HARMED_BY = {
    "": "Any weapon",
    "silver": "Silver or magic",
    "magic": "Magic",
    "half_silver": "Magic, or silver for half damage",
    "half_magic": "Fire or magic, for half damage",
    "fire": "Fire",
    "fire_or_cold": "Fire or cold",
}
SURE = "no hit roll"


@dataclass(frozen=True)
class Attack:
    name: str
    count: int = 1
    damage: str = ""
    # A key of THREATS. The condition is suffered on a failed save, or on any hit if there is none.
    save: str = ""
    condition: str = ""
    drain: int = 0
    # Attacks of one routine are made together. Different routines are alternatives.
    routine: int = 0
    # It takes no roll to hit, as a breath or a gaze never does.
    sure: bool = False

    def __str__(self) -> str:
        effects = (
            self.damage,
            self.condition.lower(),
            f"save vs {THREATS[self.save].name}" if self.save else "",
            "no save" if self.condition and not self.save else "",
            f"drains {self.drain} level{'s' * (self.drain > 1)}" if self.drain else "",
            SURE if self.sure else "",
        )
        does = ", ".join(filter(None, effects))
        name = f"{self.count} × {self.name}" if self.count > 1 else self.name
        return f"{name} ({does})" if does else name


@dataclass(frozen=True)
class SaveAs:
    class_key: str
    level: int

    def __str__(self) -> str:
        name = self._class(tables.DEFAULT_GAME).name
        return f"{name} {self.level}" if self.level else name

    @property
    def targets(self) -> tuple[int, ...]:
        return self.targets_in(tables.DEFAULT_GAME)

    def targets_in(self, game: str) -> tuple[int, ...]:
        """A game may give monsters a table of their own, which goes on past its fighters'."""
        if self.class_key == "fighter" and tables.has(game, "monster_saves"):
            rows = [r for r in tables.rows(game, "monster_saves") if int(r["level"]) <= self.level]
            return tuple(map(int, rows[-1]["saves"].split()))
        return self._class(base_game(game).monsters_save_as).at(self.level).saves

    def _class(self, game: str) -> CharacterClass:
        key = self.class_key
        if found := shipped_classes(game).get(key) or in_any_game(shipped_classes, key):
            return found
        raise KeyError(key)


NORMAL_HUMAN = SaveAs("normal_man", 0)


@dataclass(frozen=True)
class Monster:
    name: str
    defense: int | None = None
    hit_dice: HitDice | None = None
    # One figure stands for each of the group. Several are one creature's apiece.
    hp: tuple[int, ...] = ()
    count: int = 1
    attacks: tuple[Attack, ...] = ()
    morale: int | None = None
    thac0: int | None = None
    # Five targets, in the order of CATEGORIES. They win over `save_as`.
    saves: tuple[int, ...] = ()
    save_as: SaveAs | None = None
    xp: int | None = None
    move: str = ""
    alignment: str = ""
    appearing: str = ""
    treasure: str = ""
    special: str = ""
    text: str = ""
    # What players see of one of them before they know its name: "stooped giant".
    look: str = ""
    # Keys of KINDS, which spells and weapons ask about.
    kinds: tuple[str, ...] = ()
    # A key of HARMED_BY.
    harmed_by: str = ""
    # What it does unasked, written as house rules are.
    powers: str = ""
    # The game whose tables give the figures that it lacks. With none, it is the campaign's.
    game: str = ""

    def in_game(self, game: str) -> "Monster":
        return self if self.game or game == self.effective_game else replace(self, game=game)

    @property
    def effective_game(self) -> str:
        return self.game or tables.DEFAULT_GAME

    @property
    def ac(self) -> int | None:
        """Descending."""
        return None if self.defense is None else UNARMORED_AC - self.defense

    @property
    def effective_hit_dice(self) -> HitDice:
        return self.hit_dice or HitDice()

    @property
    def hd(self) -> str:
        return str(self.effective_hit_dice)

    @property
    def effective_thac0(self) -> int:
        given = self.thac0
        return self.effective_hit_dice.thac0_in(self.effective_game) if given is None else given

    @property
    def effective_xp(self) -> int:
        return self.effective_hit_dice.xp_in(self.effective_game) if self.xp is None else self.xp

    @property
    def effective_save_as(self) -> SaveAs:
        level = self.effective_hit_dice.level
        return self.save_as or (SaveAs("fighter", level) if level else NORMAL_HUMAN)

    @property
    def save_targets(self) -> dict[str, int]:
        targets = self.saves or self.effective_save_as.targets_in(self.effective_game)
        return dict(zip(CATEGORIES, targets, strict=True))

    def save_target(self, category: str) -> int:
        return self.save_targets[category]

    @property
    def routines(self) -> tuple[tuple[Attack, ...], ...]:
        ordered = sorted(self.attacks, key=lambda attack: attack.routine)
        return tuple(tuple(group) for _, group in groupby(ordered, lambda attack: attack.routine))

    @property
    def attack_line(self) -> str:
        return " or ".join(" and ".join(map(str, routine)) for routine in self.routines)

    def given_hp(self, index: int) -> int | None:
        """The hit points written for one of the group, counting from 0. None means roll."""
        if len(self.hp) == 1:
            return self.hp[0]
        return self.hp[index] if index < len(self.hp) else None

    def roll_hp(self, dice: Dice) -> Rolled:
        rolled = self.effective_hit_dice.dice.roll(dice, f"{self.name}: hit points")
        return replace(rolled, total=max(rolled.total, 1))
