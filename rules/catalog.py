"""Every class, item and spell that a campaign can use: the shipped ones, and its own."""

from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from rules.classes import CharacterClass, shipped_classes
from rules.games import in_any_game
from rules.gear import Gear, find_gear, shipped_gear
from rules.options import Ruleset
from rules.spells import Spell, shipped_spells
from rules.typed import plain

Entry = CharacterClass | Gear | Spell
E = TypeVar("E", CharacterClass, Gear, Spell)


def _by_key(entries: tuple[Entry, ...], shape: type[E]) -> dict[str, E]:
    return {entry.key: entry for entry in entries if isinstance(entry, shape)}


@dataclass(frozen=True)
class Catalog:
    """An entry of the campaign's own that has a shipped one's key takes its place."""

    rules: Ruleset
    own: tuple[Entry, ...] = ()
    # No longer offered, and still true for whoever has them.
    withdrawn: tuple[Entry, ...] = ()

    @cached_property
    def classes(self) -> dict[str, CharacterClass]:
        return shipped_classes(self.rules.base_game) | _by_key(self.own, CharacterClass)

    @cached_property
    def gear(self) -> dict[str, Gear]:
        return shipped_gear(self.rules) | _by_key(self.own, Gear)

    @cached_property
    def spells(self) -> dict[str, Spell]:
        return shipped_spells(self.rules.base_game) | _by_key(self.own, Spell)

    def character_class(self, key: str) -> CharacterClass:
        """A druid stays a druid when the campaign moves to a game that has none."""
        found = self.classes.get(key) or in_any_game(shipped_classes, key)
        return found or _by_key(self.withdrawn, CharacterClass)[key]

    def find_gear(self, key: str) -> Gear | None:
        if not key:
            return None
        found = self.gear.get(key) or find_gear(key, self.rules)
        return found or _by_key(self.withdrawn, Gear).get(key)

    def find_spell(self, key: str) -> Spell | None:
        found = self.spells.get(key) or _by_key(self.withdrawn, Spell).get(key)
        return found or in_any_game(shipped_spells, key)

    def spells_for(self, character_class: CharacterClass) -> list[Spell]:
        """By level. A name on two of the class's lists comes once."""
        theirs = [s for s in self.spells.values() if s.spell_list in character_class.spell_lists]
        once = {(spell.level, plain(spell.name)): spell for spell in theirs}
        return [once[key] for key in sorted(once)]

    def namesake(self, entry: Entry) -> Entry | None:
        """What is already offered under this entry's name."""
        offered: list[Entry] = [*self.classes.values(), *self.gear.values(), *self.spells.values()]
        return next((each for each in offered if _identity(each) == _identity(entry)), None)


def _identity(entry: Entry) -> tuple[object, ...]:
    return type(entry), plain(entry.name), getattr(entry, "spell_list", "")
