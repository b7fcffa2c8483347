"""Every class, item and spell that a campaign can use: the shipped ones, and its own."""

from dataclasses import dataclass
from functools import cached_property

from rules.classes import CharacterClass, shipped_class, shipped_classes
from rules.gear import Gear, find_gear, shipped_gear
from rules.options import Ruleset
from rules.spells import Spell, shipped_spells
from rules.typed import plain

Entry = CharacterClass | Gear | Spell


@dataclass(frozen=True)
class Catalog:
    rules: Ruleset
    own: tuple[Entry, ...] = ()
    # No longer offered, and still true for whoever has them.
    withdrawn: tuple[Entry, ...] = ()

    @cached_property
    def _by_key(self) -> dict[str, Entry]:
        return {entry.key: entry for entry in (*self.own, *self.withdrawn)}

    @cached_property
    def classes(self) -> dict[str, CharacterClass]:
        own = {each.key: each for each in self.own if isinstance(each, CharacterClass)}
        return shipped_classes(self.rules.base_game) | own

    @cached_property
    def gear(self) -> dict[str, Gear]:
        """The campaign's own takes the place of a shipped item of the same name."""
        own = [each for each in self.own if isinstance(each, Gear)]
        by_name = {plain(g.name): g for g in (*shipped_gear(self.rules).values(), *own)}
        return {gear.key: gear for gear in by_name.values()}

    @cached_property
    def spells(self) -> dict[str, Spell]:
        return shipped_spells() | {each.key: each for each in self.own if isinstance(each, Spell)}

    def character_class(self, key: str) -> CharacterClass:
        own = self._by_key.get(key)
        return own if isinstance(own, CharacterClass) else shipped_class(self.rules.base_game, key)

    def find_gear(self, key: str) -> Gear | None:
        own = self._by_key.get(key)
        return own if isinstance(own, Gear) else find_gear(key, self.rules) if key else None

    def find_spell(self, key: str) -> Spell | None:
        own = self._by_key.get(key)
        return own if isinstance(own, Spell) else shipped_spells().get(key)

    def spells_for(self, character_class: CharacterClass) -> list[Spell]:
        """By level. A name on two of the class's lists comes once."""
        theirs = [s for s in self.spells.values() if s.spell_list in character_class.spell_lists]
        once = {(spell.level, plain(spell.name)): spell for spell in theirs}
        return [once[key] for key in sorted(once)]
