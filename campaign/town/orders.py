"""What characters mean to do with their days in town."""

from django.template.loader import render_to_string

from campaign.characters.models import Character
from campaign.characters.party import living
from campaign.core.records import Records
from campaign.house_rules.actions.pressing import buttons_for
from campaign.house_rules.book import Listed
from campaign.journeys.models import TOWN, Expedition
from campaign.tabletop.models import Creature
from campaign.town.models import Order


def in_town(records: Records) -> bool:
    return records.only(Expedition).place == TOWN


def takes_orders(records: Records, character: Character) -> bool:
    return in_town(records) and character.is_active and not character.creature.is_dead


def standing_orders(records: Records) -> list[Order]:
    """Those of the dead and the benched lie by, in case they come back."""
    if not records.all(Order):
        return []
    party = (each.creature for each in living(records))
    return [order for creature in party for order in records.of(Order, creature=creature)]


def pastimes(records: Records, creature: Creature) -> dict[str, Listed]:
    """The house rules that can be ordered, by name. Orders are read out, so none is secret."""
    return {each.name: each for each in buttons_for(records, creature, gm=False)}


def kept_busy(records: Records) -> list[str]:
    """Those who have something to do, and have not said that they rest."""
    orders = standing_orders(records)
    resting = {order.creature for order in orders if order.kind == Order.Kind.REST}
    return list({order.creature.key: None for order in orders if order.creature not in resting})


def agenda(records: Records) -> str:
    context = {"campaign": records.campaign.key, "orders": standing_orders(records)}
    return render_to_string("town/agenda.html", context) if context["orders"] else ""
