"""Finding characters, and who may run them. A character goes by its creature's key."""

from typing import TypeVar

from django.core.exceptions import PermissionDenied

from campaign.characters.models import Character
from campaign.characters.models.belonging import Belonging
from campaign.core.models import Seat
from campaign.core.models.seat import has_gm_rights
from campaign.core.records import Gone, Records
from campaign.tabletop.models import Creature
from rules.refusal import Refusal

B = TypeVar("B", bound=Belonging)


def character_of(records: Records, creature: Creature) -> Character | None:
    return next(iter(records.of(Character, creature=creature)), None)


def find_character(records: Records, key: str) -> Character:
    if character := character_of(records, records.get(Creature, key)):
        return character
    raise Gone("character")


def own_character(records: Records, seat: Seat | None, key: str) -> Character:
    character = find_character(records, key)
    if not character.is_run_by(seat):
        raise PermissionDenied(f"{character} is not yours to run.")
    return character


def own_living(records: Records, seat: Seat | None, key: str) -> Character:
    """For what only the living do. The GM may still put a dead character's sheet right."""
    character = own_character(records, seat, key)
    if character.creature.is_dead and not has_gm_rights(seat):
        raise Refusal(f"{character} is dead.")
    return character


def own_belonging(records: Records, seat: Seat | None, model: type[B], key: str) -> B:
    row = records.get(model, key)
    own_character(records, seat, row.character.creature.key)
    return row


def own_creature(records: Records, seat: Seat | None, key: str) -> Creature:
    if has_gm_rights(seat):
        return records.get(Creature, key)
    return own_character(records, seat, key).creature


def living(records: Records) -> list[Character]:
    """The party, retainers included: no drafts, and nobody benched or retired."""
    return [c for c in records.all(Character) if c.is_active and not c.creature.is_dead]


def present(records: Records) -> list[Character]:
    """Those who count for party rolls and shares."""
    return [character for character in living(records) if character.here]


def has_left(records: Records, creature: Creature) -> bool:
    """Removed, benched or retired."""
    character = character_of(records, creature)
    return creature.removed or bool(character and not character.is_active)


def runners_of(records: Records, character: Character) -> list[Seat]:
    """Those to whom a private line about it goes."""
    return [records.seats[pk] for pk in dict.fromkeys(character.runners)]


def plays_aloud(records: Records, character: Character) -> bool:
    runners = character.runners
    return records.campaign.spoken or bool(runners and records.seats[runners[0]].spoken)


def retainers_of(records: Records, employer: Character) -> list[Character]:
    return [each for each in living(records) if each.employer == employer]


def is_unclaimed(records: Records, character: Character) -> bool:
    player = records.seats.get(character.player_id or 0)
    return not character.employer and (player is None or player.revoked)


def is_masterless(retainer: Character) -> bool:
    return bool(retainer.employer and retainer.employer.is_gone)
