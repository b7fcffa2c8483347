from django.contrib.auth.models import User
from django.db import transaction

from campaign.core.capture import unrecorded
from campaign.core.codec import to_data
from campaign.core.models import Campaign, Game, Role, Seat
from rules.options import PRESETS


@transaction.atomic
def found_campaign(name: str, preset: str, user: User | None, *, is_sample: bool = False) -> Seat:
    """Make a campaign with its table display, and return the GM's seat."""
    campaign = Campaign.objects.create(name=name, is_sample=is_sample)
    with unrecorded():
        Game(campaign=campaign, preset=preset, options=to_data(PRESETS[preset].rules)).save()
    gm = campaign.seats.create(name="GM", role=Role.GM, user=user)
    campaign.seats.create(name="Table display", role=Role.DISPLAY)
    return gm
