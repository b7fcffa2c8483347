"""What a session's chart needs noted as play goes on."""

from campaign.characters.models import Character
from campaign.characters.split_party import in_hidden_group
from campaign.core.act import Act
from campaign.core.events import DEED_SETTLED, on
from campaign.core.models import Entry
from campaign.tabletop.models import Creature

CREATURE = Creature._meta.label_lower


@on(DEED_SETTLED)
def note_hit_points(act: Act, head: Entry) -> None:
    """A hidden group is left out, since everyone sees the chart."""
    if not head.session_key or act.reverses is not None:
        return
    before = {w["pk"]: w["before"] for w in act.capture.writes if w["model"] == CREATURE}
    starting = head.kind == "play.session_started"
    if before or starting:
        party = [
            c.creature
            for c in act.all(Character)
            if c.is_active and c.here and not in_hidden_group(c.creature)
        ]
        head.hp = {
            c.key: [0 if c.is_dead else c.hp, c.max_hp] for c in party if starting or c.pk in before
        } or None
