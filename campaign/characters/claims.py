"""Characters that have no player, and who has asked to play them."""

from campaign.characters.models import Character
from campaign.characters.party import is_unclaimed, living
from campaign.characters.split_party import in_hidden_group
from campaign.core.models import Seat
from campaign.core.records import Records


def claimable(records: Records) -> list[Character]:
    """Not those of a hidden group, whom only the GM hands over."""
    unclaimed = (each for each in living(records) if is_unclaimed(records, each))
    return [each for each in unclaimed if not in_hidden_group(each.creature)]


def needs_leave(character: Character) -> bool:
    """Whoever claims it gets all that it owns, and reads its private notes."""
    return character.played or bool(character.notes)


def claimant_of(records: Records, character: Character) -> Seat | None:
    seat = records.seats.get(character.claimant_id or 0)
    return seat if seat in records.players else None
