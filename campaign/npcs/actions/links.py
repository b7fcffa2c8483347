"""Characters and NPCs as things that prose can link to, whatever they are later called."""

from collections.abc import Iterator, Sequence

from campaign.characters.models import Character
from campaign.characters.split_party import is_on_the_roster, sight_of
from campaign.core.act import Act
from campaign.core.events import DEED_SETTLED, on
from campaign.core.models import Entry, Record, Seat
from campaign.core.records import Records
from campaign.journal.links import LINKABLE, Target, follow_rename
from campaign.npcs.models import Npc
from campaign.tabletop.models import Creature

CREATURE, NPC = Creature._meta.label_lower, Npc._meta.label_lower


@on(DEED_SETTLED)
def follow_renames(act: Act, head: Entry) -> None:
    for write in act.capture.writes:
        if (before := write["before"]) and write["model"] in (CREATURE, NPC):
            rows: Sequence[Creature | Npc] = (
                act.all(Npc) if write["model"] == NPC else act.all(Creature)
            )
            for row in rows:
                if (
                    row.pk == write["pk"]
                    and row.name != before["name"]
                    and (write["model"] == NPC or _is_character(act, row))
                ):
                    follow_rename(act.campaign, before["name"], row.key)


def people(records: Records, seat: Seat) -> Iterator[Target]:
    sight = sight_of(records, seat)
    for character in records.all(Character):
        if not character.is_draft and is_on_the_roster(character, sight):
            yield Target(character.creature.key, str(character), "character_card")
    for npc in records.all(Npc):
        if npc.visible_to(seat):
            yield Target(npc.key, npc.name, "npc")


def _is_character(act: Act, row: Record) -> bool:
    return bool(act.of(Character, creature=row))


LINKABLE.append(people)
