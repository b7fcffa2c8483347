"""Every reader, by the name of what it reads."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from rules.catalog import Catalog
from rules.classes import CharacterClass
from rules.options import Ruleset
from rules.readers.gear import Kit, read_kit
from rules.readers.hoards.reading import read_find
from rules.readers.levels import Progression, read_progression
from rules.readers.months import read_year
from rules.readers.preview import Preview
from rules.readers.spells import SpellLine, read_spells
from rules.readers.tables.reading import read_rolls
from rules.refusal import Refusal
from rules.treasure_types import Find


@dataclass(frozen=True)
class Setting:
    """What a paste is read against: a campaign's lists, and the class that it is for."""

    catalog: Catalog = field(default_factory=lambda: Catalog(Ruleset()))
    class_key: str = ""
    # For a campaign, where players will see what is found.
    in_play: bool = False

    @property
    def character_class(self) -> CharacterClass | None:
        try:
            return self.catalog.character_class(self.class_key)
        except KeyError:
            return None


def _hoard(text: str, setting: Setting, preview: Preview) -> Find:
    return read_find(text, setting.catalog, preview, in_play=setting.in_play)


def _gear(text: str, setting: Setting, preview: Preview) -> Kit:
    kind = setting.character_class
    return read_kit(text, setting.catalog, preview, has_a_book=bool(kind and kind.spell_book))


def _spells(text: str, setting: Setting, preview: Preview) -> list[SpellLine]:
    kind = setting.character_class
    return read_spells(text, setting.catalog, kind.spell_lists if kind else (), preview)


def _levels(text: str, setting: Setting, preview: Preview) -> Progression:
    kind = setting.character_class
    return read_progression(text, preview, kind.levels if kind else ())


READERS: dict[str, Callable[[str, Setting, Preview], Any]] = {
    "hoard": _hoard,
    "table": lambda text, _, preview: read_rolls(text, preview),
    "gear": _gear,
    "spells": _spells,
    "levels": _levels,
    "months": lambda text, _, preview: read_year(text, preview),
}


def read(kind: str, text: str, setting: Setting, preview: Preview) -> Any:
    """None if the whole paste is refused, and then the preview says why."""
    try:
        return READERS[kind](text, setting, preview)
    except Refusal as refusal:
        preview.refuse(str(refusal))
        return None
