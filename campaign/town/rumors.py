"""Who has heard what."""

from dataclasses import dataclass

from campaign.core.records import Records
from campaign.tabletop.models import Creature
from campaign.town.models import Hearing, Rumor


@dataclass(frozen=True)
class Heard:
    """A rumor as one character has it. Nothing here says whether it is true, or who else knows."""

    key: str
    text: str
    source: str
    moment: int


def heard_by(records: Records, creature: Creature) -> list[Heard]:
    """The latest first."""
    return [
        Heard(each.key, each.rumor.as_told, each.source, each.moment)
        for each in reversed(records.of(Hearing, creature=creature))
        if not each.is_removed
    ]


def hearers_of(records: Records, rumor: Rumor) -> list[Creature]:
    """For the GM alone."""
    return [each.creature for each in records.of(Hearing, rumor=rumor) if not each.is_removed]
