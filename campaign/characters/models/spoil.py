from django.db import models

from campaign.core.models import Record
from campaign.tabletop.models import bounded
from rules.level_table import MOST_XP


class Spoil(Record):
    """Foes overcome or treasure found, whose XP waits to be shared out."""

    what = models.CharField(max_length=200)
    xp = models.IntegerField("XP", validators=bounded(0, MOST_XP))
    # The keys of the characters who were there.
    there = models.JSONField(default=list, editable=False)

    # The coins that came with it, which wait in the stash.
    coins = models.JSONField(default=dict, editable=False)

    def __str__(self) -> str:
        return self.what
