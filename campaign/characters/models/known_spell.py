from django.db import models

from campaign.characters.models.belonging import Belonging
from campaign.tabletop.models import bounded
from rules.spells import HIGHEST_LEVEL


class KnownSpell(Belonging):
    """A page of a spell book, or a spell that a cleric or druid has prayed for."""

    # Its key on the spell lists, or nothing for one that stays as it was written.
    base = models.CharField(max_length=80, blank=True, editable=False)
    level = models.IntegerField(default=1, validators=bounded(1, HIGHEST_LEVEL))
    prepared = models.IntegerField(default=0, validators=bounded(0, 99))
    cast = models.IntegerField("cast since the last rest", default=0, validators=bounded(0, 99))

    @property
    def left(self) -> int:
        return max(self.prepared - self.cast, 0)
