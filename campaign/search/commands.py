from collections.abc import Iterator

from campaign.characters.sheets import catalog_of
from campaign.core.commands import Command, Go, Show, commands
from campaign.core.records import Records
from rules.spells import LISTS


@commands
def spells(records: Records, typed: str) -> Iterator[Command]:
    yield Go("Search everything", "search", icon="search")
    for spell in catalog_of(records).spells.values():
        hint = f"{LISTS.get(spell.spell_list, 'A')} spell, level {spell.level}"
        yield Show(
            spell.name, "look_up_spell", values={"spell": spell.key}, icon="sparkles", hint=hint
        )
