"""A caster's spells. These save, and leave the log to their caller."""

from collections.abc import Iterable

from campaign.characters.models import Character, KnownSpell
from campaign.characters.party import own_belonging
from campaign.characters.sheets import catalog_of
from campaign.core.act import Act
from campaign.core.models import Seat
from campaign.core.records import Records
from rules.catalog import Catalog
from rules.readers.spells import SpellIndex
from rules.spells import Spell
from rules.typed import plain


def spells_of(records: Records, character: Character) -> list[KnownSpell]:
    known = records.of(KnownSpell, character=character)
    return sorted(known, key=lambda each: (each.level, plain(each.name)))


def own_spell(records: Records, seat: Seat | None, key: str) -> KnownSpell:
    return own_belonging(records, seat, KnownSpell, key)


def spell_of(catalog: Catalog, known: KnownSpell) -> Spell:
    return catalog.find_spell(known.base) or Spell("", known.name, "", known.level)


def page_for(records: Records, character: Character, spell: Spell) -> KnownSpell | None:
    pages = spells_of(records, character)
    return next((page for page in pages if plain(page.name) == plain(spell.name)), None)


def learn(act: Act, character: Character, spell: Spell) -> KnownSpell:
    page = page_for(act, character, spell)
    page = page or KnownSpell(
        character=character, name=spell.name, base=spell.key, level=spell.level
    )
    page.save()
    return page


def as_spells(records: Records, character: Character, lines: Iterable[str]) -> list[Spell]:
    """Known names fill in, and the rest stay as written."""
    catalog = catalog_of(records)
    index = SpellIndex(catalog, catalog.character_class(character.class_key).spell_lists)
    return [index.spell(line) for line in lines]


def regain(records: Records, character: Character) -> int:
    """Every spell cast comes back. Returns how many did."""
    spent = [known for known in spells_of(records, character) if known.cast]
    count = sum(known.cast for known in spent)
    for known in spent:
        known.cast = 0
        known.save()
    return count
