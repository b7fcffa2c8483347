"""The sample campaign, in mid-play. Everything in it was done by a real action."""

from django.db import transaction

from campaign.accounts.founding import found_campaign
from campaign.core.keys import new_token
from campaign.core.models import Campaign, Role, Seat
from campaign.hosting.sample import barrow, belongings, party, story, world
from campaign.hosting.sample.scripted_gm import ScriptedGm
from rules.options import DEFAULT_PRESET

NAME = "The Barrow Marches"


@transaction.atomic
def load() -> Campaign:
    if existing := Campaign.objects.filter(is_sample=True).first():
        return existing
    gm = ScriptedGm(found_campaign(NAME, DEFAULT_PRESET, None, is_sample=True))
    belongings.invent_the_bender(gm)
    party.gather(gm)
    belongings.equip(gm)
    belongings.bury(gm)
    story.begin(gm)
    world.build(gm)
    story.play(gm)
    world.descend(gm)
    barrow.explore(gm)
    return gm.gm.campaign


def links(campaign: Campaign) -> dict[str, str]:
    return {role.label: _seat(campaign, role).link for role in Role}


def _seat(campaign: Campaign, role: Role) -> Seat:
    """Whatever a visitor did to the sample's seats, each printed link must work."""
    seats = campaign.seats.filter(role=role).order_by("revoked", "pk")
    seat = seats.first() or campaign.seats.create(role=role, name=role.label)
    if seat.revoked:
        seat.revoked, seat.token = False, new_token()
        seat.save()
    return seat
