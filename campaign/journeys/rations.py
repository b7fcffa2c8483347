"""Meals. A group shares its food, and the main party has the stash's too."""

from campaign.characters.holders import Holder, items_of
from campaign.characters.inventory import serving_as, use_up
from campaign.characters.models import Item, Place, Stash
from campaign.characters.split_party import groups_apart, together
from campaign.core.act import Act
from campaign.core.records import Records
from campaign.journeys.march import set_out
from campaign.journeys.models import Expedition
from rules.supplies import RATIONS


def larder(records: Records, apart: str) -> list[Item]:
    holders: list[Holder] = [*together(records, apart), *([] if apart else [records.only(Stash)])]
    items = [item for holder in holders for item in items_of(records, holder)]
    food = serving_as(records, (item for item in items if item.place != Place.TOWN), *RATIONS)
    return [item for kind in RATIONS for item in serving_as(records, food, kind)]


def days_of_food(records: Records, apart: str) -> int:
    mouths = len(together(records, apart)) or 1
    return sum(item.quantity for item in larder(records, apart)) // mouths


def serve_meals(act: Act) -> set[str]:
    """Yesterday's. Returns the keys of those who went without."""
    if not act.rules.track_rations:
        return set()
    before = set(act.only(Expedition).hungry)
    hungry = {key for apart in ("", *groups_apart(act)) for key in _serve(act, apart, before)}
    set_out(act, hungry=sorted(hungry))
    return hungry


def _serve(act: Act, apart: str, hungry_before: set[str]) -> set[str]:
    mouths, hungry = together(act, apart), []
    owners = {item.character for item in larder(act, apart)}
    # Nobody gives away the last of their own.
    for character in sorted(mouths, key=lambda each: each not in owners):
        food = larder(act, apart)
        if meals := [item for item in food if item.character == character] or food:
            use_up(meals[0])
        else:
            hungry.append(character.creature)
    keys = {creature.key for creature in hungry}
    if len(hungry) < len(mouths) or keys - hungry_before:
        act.log(
            "journeys.meals",
            *(each.creature for each in mouths),
            eaten=len(mouths) - len(hungry),
            hungry=[creature.name for creature in hungry],
            days=days_of_food(act, apart),
        )
    return keys
