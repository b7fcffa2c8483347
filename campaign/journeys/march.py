"""The party as a body on the move."""

from campaign.characters.holders import items_of
from campaign.characters.inventory import light_in
from campaign.characters.models import Character, Item, Place
from campaign.characters.sheets import sheet_of
from campaign.characters.split_party import together
from campaign.core.act import Act
from campaign.core.events import Event
from campaign.core.records import Records
from campaign.journeys.models import Expedition
from rules import encumbrance

# The main party has gone from the dungeon, the road or the town to another of them.
PLACE_LEFT = Event[[]]()


def set_out(act: Act, **values: object) -> Expedition:
    expedition = act.only(Expedition)
    was = expedition.place
    for name, value in values.items():
        setattr(expedition, name, value)
    expedition.save()
    if expedition.place != was:
        PLACE_LEFT.announce(act)
    return expedition


def marching_order(records: Records) -> list[Character]:
    order = records.only(Expedition).order
    places = {key: place for place, key in enumerate(order)}
    return sorted(together(records, ""), key=lambda c: places.get(c.creature.key, len(order)))


def lights_of(records: Records, character: Character) -> list[Item]:
    carried = [item for item in items_of(records, character) if item.place == Place.CARRIED]
    return [item for item in carried if light_in(records, item)]


def slowest_pace(records: Records) -> tuple[int, str]:
    """In feet a turn, and whose it is."""
    party = together(records, "")
    return min(
        ((encumbrance.movement(sheet_of(records, c)).total, str(c)) for c in party), default=(0, "")
    )
