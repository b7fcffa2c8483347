"""Who may see a group that the GM has set apart and hidden."""

from campaign.characters.models import Character
from campaign.core.models import Seat
from campaign.core.records import Records
from campaign.tabletop.models import Creature

Sight = frozenset[str]


def sight_of(records: Records, seat: Seat | None) -> Sight:
    """The hidden groups that this seat sees into."""
    gm = bool(seat and seat.is_gm)
    hidden = (
        c
        for each in records.all(Creature)
        if each.veiled
        for c in records.of(Character, creature=each)
    )
    return frozenset(c.creature.apart for c in hidden if seat and (gm or seat.pk in c.runners))


def in_sight(creature: Creature, sight: Sight) -> bool:
    return not creature.veiled or creature.apart in sight
