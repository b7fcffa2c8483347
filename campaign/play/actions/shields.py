"""Giving up a shield instead of taking a blow."""

from campaign.characters.inventory import use_up
from campaign.characters.models import Item
from campaign.characters.party import character_of, own_character
from campaign.characters.sheets import sheet_of
from campaign.core.access import PLAYING
from campaign.core.act import Act
from campaign.core.buttons import button
from campaign.core.records import Records
from campaign.tabletop.health import Health
from campaign.tabletop.models import Creature
from campaign.tabletop.prompts import Waiting, prompts_on
from rules.defense import sunderable_shield
from rules.refusal import Refusal


@button(PLAYING)
def sunder(act: Act, key: str) -> None:
    """It answers the blow that is waiting, or else one that was rolled aloud."""
    creature = own_character(act, act.by, key).creature
    if not (shield := shield_to_sunder(act, creature)):
        raise Refusal(f"{creature} has no shield to sunder, or is not awake to do it.")
    for offer in prompts_on(act, creature, Waiting.SUNDER)[:1]:
        offer.delete()
    act.log("play.sundered", creature, who=creature.name, shield=shield.name)
    # A spare in the same stack is in the pack, and not on the arm.
    shield.equipped = False
    use_up(shield)


def shield_to_sunder(records: Records, creature: Creature) -> Item | None:
    character = character_of(records, creature)
    if not character or not Health(records, creature).is_conscious:
        return None
    shield = sunderable_shield(sheet_of(records, character))
    return records.get(Item, shield.key) if shield else None
