from django.db import models

from campaign.core.models import Record
from campaign.tabletop.models.creature import Creature, bounded


class Wound(Record):
    """Apart from hit points: full HP with a broken leg is normal."""

    creature = models.ForeignKey(Creature, models.DO_NOTHING, editable=False)
    name = models.CharField(max_length=80)
    # The row of the Table of Wounds, if it came from there.
    result = models.CharField(max_length=20, blank=True, editable=False)
    penalty = models.IntegerField(default=0, validators=bounded(-20, 20))
    incapacitates = models.BooleanField(default=False)
    untreated = models.BooleanField(default=False, editable=False)

    def __str__(self) -> str:
        return f"{self.creature}: {self.name}"

    @property
    def is_removed(self) -> bool:
        return self.creature.removed
