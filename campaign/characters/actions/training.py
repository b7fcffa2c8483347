"""Weapon mastery, and skills."""

from collections.abc import Mapping
from typing import Any

from campaign.characters.holders import tell
from campaign.characters.models import Character, Skill
from campaign.characters.party import own_belonging, own_living
from campaign.characters.sheets import catalog_of, sheet_of
from campaign.characters.tallies import tallied
from campaign.core.access import PLAYING
from campaign.core.act import Act
from campaign.core.actions.corrections import apply_values
from campaign.core.buttons import button
from campaign.core.registry import Phase, action, step
from rules import mastery
from rules.refusal import Refusal


@action
def train(act: Act, key: str, weapon: str, by: int = 1, *, seen: int | None = None) -> None:
    """`seen` is how many choices the page showed as spent. The GM may train anyone in anything."""
    character = own_living(act, act.by, key)
    sheet, gear = sheet_of(act, character), catalog_of(act).find_gear(weapon)
    if gear is None or not gear.mastery:
        raise Refusal("Choose a weapon to train with.")
    if seen not in (None, sum(sheet.mastery.values())):
        raise Refusal(f"{character}'s choices have changed since this was opened. Open it again.")
    if by < 0 and not (act.by_gm or character.is_draft):
        raise Refusal("Only the GM takes a weapon choice back.")
    objection = mastery.why_not_train(sheet, gear) if by > 0 else ""
    is_master = mastery.trained_rank(sheet, gear.mastery) == mastery.GRAND_MASTER
    if objection and (is_master or not act.by_gm):
        raise Refusal(objection)
    if objection or by < 0:
        character.granted_mastery = tallied(character.granted_mastery, gear.mastery, by)
    character.mastery, character.awaits_mastery = tallied(sheet.mastery, gear.mastery, by), False
    character.save()
    rank = mastery.RANKS[mastery.trained_rank(sheet_of(act, character), gear.mastery)]
    tell(act, character, "characters.trained", weapon=gear.mastery, rank=rank)


@step(Phase.CONSEQUENCES)
def master_the_weapons_carried(act: Act) -> None:
    for character in act.all(Character) if act.rules.mastery != "none" else ():
        if character.awaits_mastery:
            character.mastery = dict(sheet_of(act, character).mastery)
            character.awaits_mastery = False
            character.save()


@action
def add_skill(act: Act, key: str, values: Mapping[str, Any]) -> None:
    character = own_living(act, act.by, key)
    skill = Skill(character=character, **values)
    skill.save()
    tell(act, character, "characters.skill", name=skill.name, ability=skill.ability)


@action
def change_skill(act: Act, key: str, values: Mapping[str, Any]) -> None:
    skill = own_belonging(act, act.by, Skill, key)
    name = skill.name
    if changes := apply_values(skill, values):
        skill.save()
        tell(act, skill.character, "characters.item_changed", what=name, changes=changes)


@button(PLAYING)
def drop_skill(act: Act, key: str) -> None:
    skill = own_belonging(act, act.by, Skill, key)
    tell(act, skill.character, "characters.skill", name=skill.name, ability="")
    skill.delete()
