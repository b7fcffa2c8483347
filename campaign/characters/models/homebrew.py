from functools import cached_property
from typing import Any

from django.db import models

from campaign.core.codec import from_data
from campaign.core.models import Record
from rules.catalog import Entry
from rules.classes import CharacterClass
from rules.gear import Gear
from rules.spells import Spell

SHAPES: dict[str, type[Entry]] = {"class": CharacterClass, "gear": Gear, "spell": Spell}


class Homebrew(Record):
    """A class, an item or a spell of the campaign's own, stored as the rules know it."""

    kind = models.CharField(max_length=10, editable=False)
    data = models.JSONField(editable=False)
    withdrawn = models.BooleanField(default=False)

    # Any sheet may have been worked out from it since.
    sweeping = True

    class Meta(Record.Meta):
        verbose_name = "homebrew entry"
        verbose_name_plural = "homebrew entries"

    def __str__(self) -> str:
        return str(self.data["name"])

    def save(self, **kwargs: Any) -> None:
        vars(self).pop("entry", None)  # What settles next must see the entry as it now is.
        super().save(**kwargs)

    @cached_property
    def entry(self) -> Entry:
        """Its data holds a key only if it takes a shipped entry's place."""
        return from_data({**self.data, "key": self.data["key"] or self.key}, SHAPES[self.kind])

    def discard(self, records: object) -> None:
        self.withdrawn = True
        self.save()
