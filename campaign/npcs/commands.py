from collections.abc import Iterator

from campaign.core.commands import Command, Do, Go, Open, Show, commands
from campaign.core.records import Records
from campaign.npcs.likely import monsters_like
from campaign.npcs.models import Npc


@commands
def people_and_monsters(records: Records, typed: str) -> Iterator[Command]:
    yield Go("People", "npcs", also=["npcs"], icon="users")
    yield Go("Bestiary", "bestiary", also=["monsters"], icon="skull")
    yield Open("New NPC", "edit_npc", icon="user-plus")
    yield Do("A passer-by", "passer_by", also=["passerby"], icon="user", harmless=True)
    for npc in records.all(Npc):
        yield Show(npc.name, "npc", [npc.key], icon="user", hint="NPC")
    for key, monster in monsters_like(records, typed):
        yield Show(monster.name, "monster", [key], icon="skull", hint="Bestiary")
