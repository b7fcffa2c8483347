"""The party as a body on the move."""

from collections.abc import Callable
from typing import TypeVar

from campaign.characters.models import Character
from campaign.characters.sheets import sheet_of
from campaign.characters.split_party import together
from campaign.core.act import Act
from campaign.core.records import Records
from campaign.journeys.models import Expedition
from rules import encumbrance
from rules.sheet import Sheet

R = TypeVar("R", bound=Records)


def set_out(act: Act, **values: object) -> Expedition:
    expedition = act.only(Expedition)
    for name, value in values.items():
        setattr(expedition, name, value)
    expedition.save()
    return expedition


def marching_order(records: Records) -> list[Character]:
    order = records.only(Expedition).order
    places = {key: place for place, key in enumerate(order)}
    return sorted(together(records, ""), key=lambda c: places.get(c.creature.key, len(order)))


def slowest_pace(records: R, sheet: Callable[[R, Character], Sheet] = sheet_of) -> tuple[int, str]:
    """In feet a turn, and whose it is."""
    party = together(records, "")
    return min(
        ((encumbrance.movement(sheet(records, c)).total, str(c)) for c in party), default=(0, "")
    )
