"""Who may see a group that the GM has set apart and hidden."""

from campaign.characters.models import Character
from campaign.core.models import Seat
from campaign.core.records import Records
from campaign.tabletop.models import Creature

Sight = frozenset[str]


def sight_of(records: Records, seat: Seat | None) -> Sight:
    """The hidden groups that this seat sees into."""
    gm = bool(seat and seat.is_gm)
    return frozenset(
        each.creature.apart
        for each in records.all(Character)
        if each.creature.veiled and seat and (gm or seat.pk in each.runners)
    )


def in_sight(creature: Creature, sight: Sight) -> bool:
    return not creature.veiled or creature.apart in sight
