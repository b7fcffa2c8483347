"""Leaving the party, and coming back to it."""

from campaign.characters.holders import refuse_drafts, tell
from campaign.characters.models import Status
from campaign.characters.party import find_character, own_character, retainers_of
from campaign.core.access import GM
from campaign.core.act import Act
from campaign.core.buttons import button
from campaign.core.registry import action
from rules.harm import State
from rules.refusal import Refusal


@action
def set_status(act: Act, key: str, status: str) -> None:
    """Retainers leave with their employer."""
    character = own_character(act, act.by, key)
    refuse_drafts(character)
    followers = retainers_of(act, character) if status != Status.ACTIVE else []
    for each in (character, *followers):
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
    character.here, character.status = True, Status.ACTIVE.value
    character.save()
    tell(act, character, "characters.raised")
