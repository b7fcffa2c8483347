"""Who has heard what."""

from dataclasses import dataclass

from campaign.characters.models import Character
from campaign.characters.party import living
from campaign.characters.split_party import are_together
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


def hearings_of(records: Records, rumor: Rumor) -> list[Hearing]:
    """For the GM alone."""
    return [each for each in records.of(Hearing, rumor=rumor) if not each.is_removed]


def hearers_of(records: Records, rumor: Rumor) -> list[Creature]:
    return [each.creature for each in hearings_of(records, rumor)]


def within_earshot(records: Records, character: Character) -> list[Character]:
    """Between sessions everyone is in town, so those marked away can be told too."""
    others = (each for each in living(records) if each != character)
    return [each for each in others if are_together(each.creature, character.creature)]
