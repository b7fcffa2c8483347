"""Whether a creature, or a thing that it carries, goes by the word that a rule uses."""

import re
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from campaign.characters.holders import items_of
from campaign.characters.models import Character, Item, Place
from campaign.characters.party import character_of
from campaign.characters.sheets import catalog_of, gear_of
from campaign.core.folding import fold
from campaign.core.records import Records
from campaign.fights.models import Group
from campaign.fights.sides import group_of
from campaign.tabletop.models import Creature
from rules.catalog import Catalog
from rules.classes import CharacterClass
from rules.monsters import Monster
from rules.nouns import singular

SAME = {"helmet": "helm", "armour": "armor", "hireling": "retainer", "humanoid": "person"}
HOLDER = re.compile(r"^(?:flask|vial|bottle)s? of | (?:flask|vial|bottle|mail|armor)$")
ANYTHING = ("item", "gear")


@lru_cache(maxsize=4096)
def stem(name: str) -> str:
    """So that “Helmets” and “helm” are one word."""
    word = singular(" ".join(re.findall(r"[\w+]+", fold(name).replace("_", " "))))
    return SAME.get(word, word)


@lru_cache(maxsize=4096)
def _words_for(name: str) -> frozenset[str]:
    """A short bow is a bow, and a hill giant a giant. A giant rat is neither.

    An oil flask is oil too, and plate mail is plate.
    """
    head = re.split(r"[,(+]| of ", name)[0]
    stuff = HOLDER.sub("", stem(name))
    return frozenset({stem(name), stem(head), stem(head).rpartition(" ")[2], stuff} - {""})


@dataclass(frozen=True)
class Profile:
    records: Records
    creature: Creature
    _words: dict[tuple[str, ...], set[str]] = field(default_factory=dict)

    @cached_property
    def character(self) -> Character | None:
        return character_of(self.records, self.creature)

    @cached_property
    def group(self) -> Group | None:
        return None if self.creature.is_pc else group_of(self.records, self.creature)

    @property
    def monster(self) -> Monster | None:
        return self.group.band.monster if self.group else None

    @cached_property
    def catalog(self) -> Catalog:
        return catalog_of(self.records)

    @property
    def character_class(self) -> CharacterClass | None:
        return self.catalog.character_class(self.character.class_key) if self.character else None

    @property
    def is_friend(self) -> bool:
        return self.creature.is_pc or bool(self.group.band.ally if self.group else self.character)

    def is_a(self, name: str) -> bool:
        word = stem(name)
        return self.creature.is_pc if word == "pc" else word in self._kinds

    def items(self, name: str) -> list[Item]:
        """Those on its person, with what it wears or wields first."""
        held = items_of(self.records, self.character) if self.character else []
        found = [i for i in held if i.place == Place.CARRIED and self.is_called(i, name)]
        return sorted(found, key=lambda item: not item.equipped)

    def is_called(self, item: Item, name: str) -> bool:
        if (word := stem(name)) in ANYTHING:
            return True
        (trait, _, kind), words = word.rpartition(" "), self.words_for(item)
        return word in words or {trait, kind} <= words

    def is_tied_to(self, item: Item, name: str) -> bool:
        """A magic item's own powers are tied to it by its key."""
        return item.key == name or self.is_called(item, name)

    def words_for(self, item: Item) -> set[str]:
        """Every rule that hears a blow may ask of every item, so each is worked out once."""
        if (names := (item.key, item.name, item.true_name)) not in self._words:
            gear = gear_of(self.catalog, item)
            is_magic = item.attack or item.damage or item.defense or item.charges or item.magic
            words = set(map(stem, (gear.kind, *gear.traits, *["magic"] * bool(is_magic))))
            self._words[names] = words.union(*map(_words_for, (*names[1:], gear.key, gear.like)))
        return self._words[names]

    @cached_property
    def _kinds(self) -> set[str]:
        words = [self.creature.name]
        if (character := self.character) and (kind := self.character_class):
            words += [kind.key, kind.name, character.alignment, "character"]
            words += ["demihuman" if kind.demihuman else "human", "person"]
            words += ["caster"] * bool(kind.spell_lists) + ["retainer"] * (not self.creature.is_pc)
            return set(map(stem, words))
        words += ["monster", "ally" if self.is_friend else "foe"]
        monster = self.monster or Monster(self.creature.name)
        return {*map(stem, [*words, *monster.kinds, monster.alignment]), *_words_for(monster.name)}
