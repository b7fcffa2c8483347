from django.db import models

from campaign.core.models.moment import MomentField
from campaign.core.models.prose import ProseField
from campaign.core.models.record import Trashable
from campaign.core.models.seat import Seat


class Ruling(Trashable):
    """One of the group's own rules."""

    text = ProseField("ruling", max_length=5000)
    made_on = models.DateField()
    moment = MomentField(editable=False)
    secret = models.BooleanField("secret from the players", default=False)

    kept_by_undo = ("secret",)
    timeless = True

    def __str__(self) -> str:
        return str(self.text)[:80]

    def visible_to(self, seat: Seat) -> bool:
        return not self.removed and (seat.is_gm or not self.secret)
