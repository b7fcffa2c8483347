"""Grit from the GM's hand, and the point that each PC has for coming."""

from campaign.characters.models import Character
from campaign.characters.party import find_character, present
from campaign.core.act import Act
from campaign.core.registry import Phase, action, step
from campaign.play.grit import grit_holder
from rules.refusal import Refusal


@action
def adjust_grit(act: Act, key: str, by: int) -> None:
    character = find_character(act, key)
    if not grit_holder(act, character.creature):
        raise Refusal("Grit is for living PCs, during a session.")
    if character.grit + by < 0:
        raise Refusal(f"{character} has no Grit to lose.")
    character.grit += by
    character.save()
    act.log("play.grit", character.creature, who=str(character), by=by, grit=character.grit)


@step(Phase.CONSEQUENCES)
def welcome_latecomers(act: Act) -> None:
    for character in grant_starting_grit(act):
        act.log("play.grit", character.creature, who=str(character), by=1, grit=character.grit)


def grant_starting_grit(act: Act) -> list[Character]:
    session = act.game.session_key
    owed = [c for c in present(act) if c.grit_session != session and grit_holder(act, c.creature)]
    for character in owed:
        character.grit += 1
        character.grit_session = session
        character.save()
    return owed
