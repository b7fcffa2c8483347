"""Weapon mastery, and skills."""

from collections.abc import Mapping
from typing import Any

from campaign.characters.holders import tell
from campaign.characters.models import Skill
from campaign.characters.party import own_belonging, own_character
from campaign.characters.sheets import catalog_of, sheet_of
from campaign.core.access import PLAYING
from campaign.core.act import Act
from campaign.core.actions.corrections import apply_values
from campaign.core.buttons import button
from campaign.core.registry import action
from rules import mastery
from rules.refusal import Refusal


@action
def train(act: Act, key: str, weapon: str, by: int = 1) -> None:
    """The GM may train anyone in anything, and take a choice back."""
    character = own_character(act, act.by, key)
    if (gear := catalog_of(act).find_gear(weapon)) is None or not gear.mastery:
        raise Refusal("Choose a weapon to train with.")
    if not act.by_gm:
        if by < 0 and not character.is_draft:
            raise Refusal("Only the GM takes a weapon choice back.")
        if by > 0 and (objection := mastery.why_not_train(sheet_of(act, character), gear)):
            raise Refusal(objection)
    spent = character.mastery | {gear.mastery: character.mastery.get(gear.mastery, 0) + by}
    character.mastery = {name: count for name, count in spent.items() if count > 0}
    character.save()
    rank = mastery.RANKS[mastery.trained_rank(sheet_of(act, character), gear.mastery)]
    tell(act, character, "characters.trained", weapon=gear.mastery, rank=rank)


@action
def add_skill(act: Act, key: str, values: Mapping[str, Any]) -> None:
    character = own_character(act, act.by, key)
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
