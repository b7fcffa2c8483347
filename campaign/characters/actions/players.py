"""Who runs a character, and whether it is at the table."""

from django.core.exceptions import PermissionDenied

from campaign.characters.claims import claimable, claimant_of, needs_leave
from campaign.characters.models import Character
from campaign.characters.party import find_character, own_character
from campaign.core.access import GM, PLAYING
from campaign.core.act import Act
from campaign.core.buttons import button
from campaign.core.models import Seat
from campaign.core.registry import action
from rules.refusal import Refusal


@action
def claim(act: Act, key: str) -> bool:
    """Take a character that has no player. False if the GM has had to be asked instead."""
    seat = act.by.key if act.by else ""
    if needs_leave(_claimable(act, key)) and not act.by_gm:
        ask_to_play(act, key, seat)
        return False
    hand_over(act, key, seat)
    return True


@action
def ask_to_play(act: Act, key: str, seat: str) -> None:
    character = _claimable(act, key)
    if (claimant := claimant_of(act, character)) is None:
        _note_claim(act, character, act.seat(seat), "asked")
    elif claimant.key != seat:
        raise Refusal(f"{claimant} has already asked the GM for {character}.")


@button(GM)
def allow_claim(act: Act, key: str, seat: str) -> None:
    _asked(act, _claimable(act, key), seat)
    hand_over(act, key, seat)


@button(PLAYING)
def drop_claim(act: Act, key: str, seat: str) -> None:
    """The GM refuses, or the player thinks again."""
    if act.by and not act.by_gm and act.by.key != seat:
        raise PermissionDenied("That is not your request.")
    character = find_character(act, key)
    _note_claim(act, character, _asked(act, character, seat), "refused" if act.by_gm else "dropped")


@action
def hand_over(act: Act, key: str, seat: str, *, for_the_evening: bool = False) -> None:
    """With no seat, the character is left without a player, or the loan ends."""
    character, to = find_character(act, key), act.seat(seat) if seat else None
    setattr(character, "borrower" if for_the_evening else "player", to)
    if not for_the_evening:
        character.claimant = None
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


def _claimable(act: Act, key: str) -> Character:
    character = find_character(act, key)
    if character not in claimable(act):
        raise Refusal(f"{character} already has a player, or is not with the party.")
    return character


def _asked(act: Act, character: Character, seat: str) -> Seat:
    claimant = claimant_of(act, character)
    if claimant is None or claimant.key != seat:
        raise Refusal("That request has already been answered, or taken back.")
    return claimant


def _note_claim(act: Act, character: Character, seat: Seat, event: str) -> None:
    character.claimant = seat if event == "asked" else None
    character.save()
    act.log(
        "characters.claim",
        character.creature,
        public=False,
        seats=[seat],
        who=str(character),
        player=seat.name,
        event=event,
    )
