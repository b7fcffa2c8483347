"""A character's derived numbers."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from rules import abilities
from rules.classes import CharacterClass, Level
from rules.effects import Effect, modifiers_to
from rules.gear import Gear
from rules.magic_items import MagicItem
from rules.options import Ruleset
from rules.rolls import Trial
from rules.saves import CATEGORIES, THREATS
from rules.sums import Modifier, Sum, nonzero


@dataclass(frozen=True)
class Carried:
    """An item on the character's person."""

    key: str
    name: str
    gear: Gear
    effect: Effect
    quantity: int = 1
    equipped: bool = False
    # The ability that it changes, and by how much.
    score: tuple[str, int] = ("", 0)
    magic: MagicItem | None = None

    def as_players_know_it(self) -> "Carried":
        if not self.effect.hidden:
            return self
        return replace(self, effect=Effect(self.name), score=("", 0), magic=None)


@dataclass(frozen=True)
class Sheet:
    rules: Ruleset
    character_class: CharacterClass
    level: int
    natural_scores: Mapping[str, int]
    xp: int = 0
    carried: tuple[Carried, ...] = ()
    conditions: tuple[Effect, ...] = ()
    overrides: Mapping[str, int] = field(default_factory=dict)
    mastery: Mapping[str, int] = field(default_factory=dict)
    coins: int = 0
    # What the GM has allowed beyond the level: choices by weapon, and slots by spell level.
    granted_mastery: Mapping[str, int] = field(default_factory=dict)
    granted_slots: Mapping[int, int] = field(default_factory=dict)

    def as_players_know_it(self) -> "Sheet":
        carried = tuple(item.as_players_know_it() for item in self.carried)
        conditions = tuple(each for each in self.conditions if not each.hidden)
        return replace(self, carried=carried, conditions=conditions)

    @property
    def title(self) -> str:
        name = self.character_class.name
        return f"{name} {self.level}" if self.level else name

    @property
    def row(self) -> Level:
        return self.character_class.at(self.level)

    @cached_property
    def equipped(self) -> tuple[Carried, ...]:
        return tuple(item for item in self.carried if item.equipped and item.quantity)

    def slots(self, level: int) -> int:
        return dict(enumerate(self.row.slots, 1)).get(level, 0) + self.granted_slots.get(level, 0)

    def worn(self, kind: str) -> Carried | None:
        return next((item for item in self.equipped if item.gear.kind == kind), None)

    def score(self, ability: str) -> Sum:
        changes = [
            Modifier(item.name, item.score[1], item.effect.hidden)
            for item in self.equipped
            if item.score[0] == ability
        ]
        own = Modifier("natural", self.natural_scores[ability])
        becomes = [(i, i.magic.strength) for i in self.equipped if i.magic and i.magic.strength]
        if becomes and ability == "str":
            # A curse wins over a gift.
            item, strength = min(becomes, key=lambda each: each[1])
            changes = [Modifier(item.name, strength - own.value, item.effect.hidden)]
        return Sum(abilities.ABILITIES[ability], (own,)).plus(changes)

    @cached_property
    def scores(self) -> dict[str, int]:
        return {ability: self.score(ability).total for ability in abilities.ABILITIES}

    def modifier(self, ability: str) -> Modifier:
        return Modifier(ability.upper(), abilities.modifier(self.scores[ability], self.rules))

    def modifiers(self, ability: str) -> tuple[Modifier, ...]:
        """The modifier as players know it, then whatever an unidentified item adds to that."""
        seen = abilities.modifier(self.score(ability).as_players_know_it().total, self.rules)
        unseen = Modifier(f"hidden {ability.upper()}", self.modifier(ability).value - seen, True)
        return nonzero([Modifier(ability.upper(), seen), unseen])

    def magic(self, what: str) -> tuple[Modifier, ...]:
        """From equipped items. A weapon's or an arrow's attack and damage are for its own blows."""
        striking = ("weapon", "ammunition") if what in ("attack", "damage") else ()
        items = [i for i in self.equipped if i.gear.kind not in striking]
        return modifiers_to(what, [item.effect for item in items])

    def figure(self, name: str, label: str, *parts: Modifier, modified: str = "") -> Sum:
        """A sum that the GM can override. Passing conditions and hidden magic still apply."""
        magic = self.magic(modified) if modified else ()
        everything = nonzero([*parts, *magic]) or parts[:1]
        own = Sum(label, tuple(part for part in everything if not part.hidden))
        effects = (each for each in self.conditions if each.weapon in name)
        passing = modifiers_to(modified, effects) if modified else ()
        hidden = [part for part in everything if part.hidden]
        return own.set_to(self.overrides.get(name)).plus([*hidden, *passing])

    def protection(self, *, armored: bool = True) -> Sum:
        """Without `armored`, as for a blow at a bare head."""
        shields = [i for i in self.equipped if i.gear.kind == "shield" or i.gear.has("shield")]
        worn = [i for i in self.equipped if i.gear.defense and i not in shields[1:]]
        armor = [
            Modifier("training", 0 if self.worn("armor") else self.row.unarmored_defense),
            *(Modifier(item.name, item.gear.defense) for item in worn),
        ]
        if curse := next((i for i in worn if i.magic and i.magic.bares), None):
            armor.append(Modifier(curse.name, -sum(m.value for m in armor), curse.effect.hidden))
        if armored:
            return self.figure(
                "defense", "DEF", *nonzero(armor), *self.modifiers("dex"), modified="defense"
            )
        others = [i.effect for i in self.equipped if not i.gear.defense]
        magic = modifiers_to("defense", [*others, *self.conditions])
        return Sum("DEF", self.modifiers("dex") + magic)

    @cached_property
    def defense(self) -> Sum:
        return self.protection()

    @property
    def thac0(self) -> Sum:
        table = Modifier(self.title, self.character_class.thac0(self.level, self.xp))
        return self.figure("thac0", "THAC0", table)

    def save_target(self, category: str) -> Sum:
        table = Modifier(self.title, self.row.saves[list(CATEGORIES).index(category)])
        return self.figure(f"save_{category}", f"Save: {CATEGORIES[category]}", table)

    def save(self, threat: str, ability: str | None = None) -> Trial:
        """`ability` replaces the usual one: a wand of fear is wands with CHA. "" means none."""
        against = THREATS[threat]
        ability = against.ability(self.rules) if ability is None else ability
        own = self.modifiers(ability) if ability else ()
        return Trial(
            f"save against {against.name}",
            self.save_target(against.category).total,
            own + self.magic("saves") + modifiers_to("saves", self.conditions),
        )

    def check(self, ability: str) -> Trial:
        natural, *items = self.score(ability).parts
        modifiers = (*items, *self.magic("checks"), *modifiers_to("checks", self.conditions))
        return Trial(f"{ability.upper()} check", natural.value, modifiers, roll_under=True)
