"""What the records need noted as play goes on."""

from collections.abc import Iterator, Sequence

from campaign.characters.models import Character
from campaign.core.act import Act
from campaign.core.models import Entry, Record, Seat
from campaign.core.records import Records
from campaign.core.registry import ANNOTATORS
from campaign.journal.links import LINKABLE, Target, follow_rename
from campaign.npcs.models import Npc
from campaign.tabletop.models import Creature

CREATURE, NPC = Creature._meta.label_lower, Npc._meta.label_lower


def note_hit_points(act: Act, head: Entry) -> None:
    """For the session's chart. A hidden group is left out, since everyone sees the chart."""
    if not head.session_key or act.reverses is not None:
        return
    before = {w["pk"]: w["before"] for w in act.capture.writes if w["model"] == CREATURE}
    starting = head.kind == "play.session_started"
    if before or starting:
        party = [
            c.creature
            for c in act.all(Character)
            if c.is_active and c.here and not c.creature.veiled
        ]
        head.hp = {
            c.key: [0 if c.is_dead else c.hp, c.max_hp] for c in party if starting or c.pk in before
        } or None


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
    for character in records.all(Character):
        if not character.is_draft:
            yield Target(character.creature.key, str(character), "character_card")
    for npc in records.all(Npc):
        if npc.visible_to(seat):
            yield Target(npc.key, npc.name, "npc")


def _is_character(act: Act, row: Record) -> bool:
    return bool(act.of(Character, creature=row))


ANNOTATORS.extend([note_hit_points, follow_renames])
LINKABLE.append(people)
