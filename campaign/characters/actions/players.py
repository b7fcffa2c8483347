"""Who runs a character, and whether it is at the table."""

from campaign.characters.party import find_character, is_unclaimed, own_character
from campaign.core.act import Act
from campaign.core.registry import action
from rules.refusal import Refusal


@action
def claim(act: Act, key: str) -> None:
    character = find_character(act, key)
    if not is_unclaimed(act, character):
        raise Refusal(f"{character} already has a player.")
    character.player = act.by
    character.save()
    act.log("characters.player", character.creature, who=str(character), player=str(act.by))


@action
def hand_over(act: Act, key: str, seat: str, *, for_the_evening: bool = False) -> None:
    """With no seat, the character is left without a player, or the loan ends."""
    character, to = find_character(act, key), act.seat(seat) if seat else None
    setattr(character, "borrower" if for_the_evening else "player", to)
    character.save()
    act.log(
        "characters.lent" if for_the_evening else "characters.player",
        character.creature,
        who=str(character),
        player=to.name if to else "",
    )


@action
def mark_here(act: Act, key: str, *, here: bool) -> None:
    character = own_character(act, act.by, key)
    if character.here != here:
        character.here = here
        character.save()
        act.log("characters.here", character.creature, who=str(character), here=here)
