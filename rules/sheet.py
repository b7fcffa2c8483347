"""A character's derived numbers."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rules import abilities
from rules.classes import CharacterClass
from rules.effects import Effect, modifiers_to
from rules.gear import Gear
from rules.options import Ruleset
from rules.rolls import Trial
from rules.saves import CATEGORIES, THREATS
from rules.sums import Modifier, Sum, nonzero


@dataclass(frozen=True)
class Sheet:
    rules: Ruleset
    character_class: CharacterClass
    level: int
    scores: Mapping[str, int]
    xp: int = 0
    worn: tuple[Gear, ...] = ()
    conditions: tuple[Effect, ...] = ()
    overrides: Mapping[str, int] = field(default_factory=dict)

    def modifier(self, ability: str) -> Modifier:
        return Modifier(ability.upper(), abilities.modifier(self.scores[ability], self.rules))

    def wears(self, kind: str) -> bool:
        return any(gear.kind == kind for gear in self.worn)

    @property
    def title(self) -> str:
        return f"{self.character_class.name} {self.level}"

    @property
    def defense(self) -> Sum:
        natural = self.character_class.at(self.level).unarmored_defense
        parts = [
            Modifier("training", 0 if self.wears("armor") else natural),
            *(Modifier(gear.name, gear.defense) for gear in self.worn),
            self.modifier("dex"),
        ]
        # An override stands in for the sheet, so passing conditions still apply to it.
        own = Sum("DEF", nonzero(parts)).set_to(self.overrides.get("defense"))
        return own.plus(modifiers_to("defense", self.conditions))

    @property
    def thac0(self) -> Sum:
        table = Modifier(self.title, self.character_class.thac0(self.level, self.xp))
        return Sum("THAC0", (table,)).set_to(self.overrides.get("thac0"))

    def save_target(self, category: str) -> Sum:
        targets = dict(zip(CATEGORIES, self.character_class.at(self.level).saves, strict=True))
        table = Sum(f"Save: {CATEGORIES[category]}", (Modifier(self.title, targets[category]),))
        return table.set_to(self.overrides.get(f"save_{category}"))

    def save(self, threat: str, ability: str | None = None) -> Trial:
        """`ability` replaces the usual one: a wand of fear is wands with CHA. "" means none."""
        against = THREATS[threat]
        ability = against.ability(self.rules) if ability is None else ability
        own = nonzero([self.modifier(ability)] if ability else [])
        return Trial(
            f"save against {against.name}",
            self.save_target(against.category).total,
            own + modifiers_to("saves", self.conditions),
        )

    def check(self, ability: str) -> Trial:
        modifiers = modifiers_to("checks", self.conditions)
        return Trial(f"{ability.upper()} check", self.scores[ability], modifiers, roll_under=True)
