from django.db import models

from campaign.core.models import MomentField, Record


class PlaySession(Record):
    number = models.PositiveIntegerField()
    played_on = models.DateField()
    started = MomentField()
    ended = MomentField(null=True, blank=True)

    removable = False

    def __str__(self) -> str:
        return f"Session {self.number}"
