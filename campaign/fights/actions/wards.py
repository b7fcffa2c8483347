"""A blow from the wrong weapon waits for the GM's word."""

from typing import Any

from campaign.characters.inventory import carried
from campaign.characters.models import Item
from campaign.characters.sheets import catalog_of, gear_of
from campaign.core.access import GM
from campaign.core.act import Act
from campaign.core.buttons import button
from campaign.core.events import StandIn, on
from campaign.core.registry import Phase, step
from campaign.fights.sides import group_of
from campaign.play.actions.harm import strike
from campaign.play.blows import WARDING, Hit
from campaign.tabletop.models import Creature
from campaign.tabletop.prompts import Waiting, open_prompt, prompts_of_kind, still_open, subject
from rules import wards
from rules.monsters import HARMED_BY
from rules.refusal import Refusal


@on(WARDING)
def hold_the_wrong_weapon(act: Act, target: Creature, hit: Hit, amount: int) -> StandIn | None:
    group = group_of(act, target)
    if not group or not (harmed_by := group.band.monster.harmed_by):
        return None
    act.involve(group)
    if (share := wards.share_of(harmed_by, _nature_of(act, hit))) == wards.FULL:
        return None

    def ask() -> None:
        needs = HARMED_BY[harmed_by].lower()
        terms: dict[str, Any] = {
            "by": hit.by,
            "weapon": hit.weapon,
            "amount": amount,
            "share": share,
        }
        open_prompt(Waiting.WARDED, target, gm_only=True, needs=needs, **terms)

    return ask


@button(GM)
def rule_on_blow(act: Act, key: str, share: str) -> None:
    prompt = still_open(act, key, Waiting.WARDED)
    if share not in wards.SHARES:
        raise Refusal("A blow does all of its damage, half, or none.")
    target, terms = subject(prompt), prompt.data
    prompt.delete()
    amount = wards.dealt(terms["amount"], share)
    by = act.get(Creature, terms["by"], even_removed=True) if terms["by"] else None
    # Players are told no figure, which might give away an unidentified weapon's bonus.
    with strike(act, [target] if amount else [], amount, by=by) as blows:
        gm: dict[str, object] = {"who": target.name, "blows": blows}
        seen = not target.hidden
        act.log("fights.warded", target, public=seen, gm=gm, who=target.public_name, share=share)


@step(Phase.CONSEQUENCES)
def forget_blows_on_the_dead(act: Act) -> None:
    for prompt in prompts_of_kind(act, Waiting.WARDED):
        if subject(prompt).is_dead:
            prompt.delete()


def _nature_of(act: Act, hit: Hit) -> set[str]:
    """A bow's is also that of what it shoots."""
    weapon = next((item for item in act.all(Item) if item.key == hit.item), None)
    if not weapon:
        # A flask of oil is gone by the time that it lands.
        return {wards.FIRE} if hit.weapon.lower().endswith("burning oil") else set()
    items, catalog = [weapon], catalog_of(act)
    if (ammunition := gear_of(catalog, weapon).ammunition) and weapon.character:
        quiver = carried(act, weapon.character, ammunition)
        items += [max(quiver, key=lambda item: item.equipped)] if quiver else []
    act.involve(*items)
    return {
        nature
        for item in items
        for nature in wards.nature_of(
            f"{item.name} {item.true_name}",
            gear_of(catalog, item),
            enchanted=bool(item.magic or item.attack or item.damage),
        )
    }
