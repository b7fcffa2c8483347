from collections.abc import Mapping
from typing import Any

from campaign.characters.actions.paper import invent, write_up
from campaign.characters.holders import refuse_drafts, tell
from campaign.characters.models import Character
from campaign.characters.party import (
    find_character,
    is_masterless,
    own_character,
    own_living,
    retainers_of,
)
from campaign.characters.sheets import sheet_for
from campaign.characters.split_party import place_with
from campaign.core.access import PLAYING
from campaign.core.act import Act
from campaign.core.actions.corrections import apply_values
from campaign.core.buttons import button
from campaign.core.registry import action
from rules.figures import everyday
from rules.refusal import Refusal


@action
def hire(
    act: Act, key: str, class_key: str, level: int, name: str, terms: Mapping[str, int]
) -> Character:
    employer = own_character(act, act.by, key)
    retainer = write_up(act, invent(act, class_key, level, name))
    if retainer.level > max(employer.level, 1) and not act.by_gm:
        title = sheet_for(act, retainer, gm=False).title
        raise Refusal(f"{title} is above {employer}'s level. Only the GM can hire one.")
    apply_values(retainer, terms)
    place_with(act, retainer.creature, employer.creature.apart)
    _take_on(act, employer, retainer)
    return retainer


@action
def employ(act: Act, key: str, employer: str) -> None:
    """Put a character from paper, or someone else's retainer, into someone's service."""
    _take_on(act, find_character(act, employer), find_character(act, key))


@button(PLAYING)
def take_on(act: Act, key: str, employer: str) -> None:
    """A retainer whose employer has died goes to another character of the same player's."""
    retainer = own_character(act, act.by, key)
    if not is_masterless(retainer):
        raise Refusal(f"{retainer} is not looking for an employer.")
    _take_on(act, own_character(act, act.by, employer), retainer)


@action
def change_terms(act: Act, key: str, values: Mapping[str, Any]) -> None:
    retainer = own_living(act, act.by, key)
    if changes := apply_values(retainer, values):
        retainer.save()
        tell(act, retainer, "characters.item_changed", what="terms", changes=changes)


@button(PLAYING)
def promote(act: Act, key: str) -> None:
    """The new PC goes to whoever ran them."""
    retainer = own_living(act, act.by, key)
    if not (employer := retainer.employer):
        raise Refusal(f"{retainer} is already a PC.")
    retainer.player_id, retainer.employer = retainer.player_id or employer.player_id, None
    retainer.save()
    retainer.creature.is_pc = True
    retainer.creature.save()
    tell(act, retainer, "characters.promoted", employer.creature)


def _take_on(act: Act, employer: Character, retainer: Character) -> None:
    refuse_drafts(employer, retainer)
    has_followers = any(each.employer == retainer for each in act.all(Character))
    if employer.employer or employer == retainer or has_followers:
        raise Refusal("A retainer serves a PC, and has no retainers of their own.")
    if employer.is_gone or not employer.is_active:
        raise Refusal(
            f"{employer} is {'dead' if employer.is_gone else employer.status}, and hires nobody."
        )
    if retainer.is_gone or retainer.creature.hp <= 0:
        raise Refusal(f"{retainer} is in no state to take service.")
    figures = everyday(sheet_for(act, employer, gm=False))
    retainer.employer, retainer.player, retainer.borrower, retainer.grit = employer, None, None, 0
    retainer.morale = min(max(figures["retainer_morale"].total, 2), 12)
    retainer.left_alone = not retainer.is_active
    retainer.save()
    retainer.creature.is_pc = False
    retainer.creature.save()
    most = figures["retainers"].total
    tell(
        act,
        retainer,
        "characters.hired",
        employer.creature,
        employer=str(employer),
        title=sheet_for(act, retainer, gm=False).title,
        limit=most if len(retainers_of(act, employer)) > most else None,
    )
