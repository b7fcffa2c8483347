from django.db import models

from campaign.characters.models.character import Character
from campaign.core.models import Record


class Belonging(Record):
    """A named line on one character's sheet."""

    character = models.ForeignKey(Character, models.DO_NOTHING, editable=False)
    name = models.CharField(max_length=80)

    class Meta(Record.Meta):
        abstract = True

    def __str__(self) -> str:
        return f"{self.character}: {self.name}"

    @property
    def is_removed(self) -> bool:
        return self.character.is_removed
