"""Leaving the party, and coming back to it."""

from campaign.characters.holders import refuse_drafts, tell
from campaign.characters.models import Character, Status
from campaign.characters.party import find_character, own_living
from campaign.core.access import GM
from campaign.core.act import Act
from campaign.core.buttons import button
from campaign.core.registry import action
from campaign.tabletop.health import Health
from rules.harm import State
from rules.refusal import Refusal


@action
def set_status(act: Act, key: str, status: str) -> None:
    """Retainers leave with their employer, and come back with them."""
    character = own_living(act, act.by, key)
    refuse_drafts(character)
    if status == character.status:
        return
    followers = _followers(act, character)
    character.left_alone = bool(character.employer) and status != Status.ACTIVE
    for each in (character, *followers):
        if status != Status.ACTIVE and Health(act, each.creature).is_at_deaths_door:
            raise Refusal(f"{each} is at death's door. Settle that first.")
        each.status, each.here = status, status == Status.ACTIVE
        each.save()
        tell(act, each, "characters.status", status=status)


@button(GM)
def raise_dead(act: Act, key: str) -> None:
    character = find_character(act, key)
    creature = character.creature
    if not creature.is_dead:
        raise Refusal(f"{creature} is alive.")
    if creature.body_destroyed:
        raise Refusal(f"Nothing is left of {creature} to raise.")
    creature.hp, creature.state = 1, State.UP.value
    creature.save()
    character.here, character.status, character.left_alone = True, Status.ACTIVE.value, False
    character.grit = 0
    character.save()
    tell(act, character, "characters.raised")


def _followers(act: Act, employer: Character) -> list[Character]:
    retainers = [] if employer.is_gone else act.of(Character, employer=employer)
    along = [each for each in retainers if not (each.is_gone or each.left_alone)]
    return [each for each in along if each.status == employer.status]
