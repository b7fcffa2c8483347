from django.db import models

from campaign.characters.models.character import Character
from campaign.core.models import Record


class Item(Record):
    character = models.ForeignKey(Character, models.DO_NOTHING, editable=False)
    name = models.CharField(max_length=80)
    # Its name on the equipment list, from which its figures come under the campaign's rules.
    base = models.CharField(max_length=80, blank=True, editable=False)
    equipped = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"{self.character}: {self.name}"

    @property
    def is_removed(self) -> bool:
        return self.character.is_removed
