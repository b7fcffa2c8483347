from typing import Any

from django.db import models

from campaign.core.models import Record
from campaign.tabletop.models.creature import Creature


class Prompt(Record):
    """Something that waits on a person. It holds all it needs, and is deleted when answered."""

    kind = models.CharField(max_length=20, editable=False)
    creature = models.ForeignKey(Creature, models.DO_NOTHING, null=True, editable=False)
    data = models.JSONField(default=dict, editable=False)
    holds_clock = models.BooleanField(default=False)
    gm_only = models.BooleanField("GM only", default=False, editable=False)

    def __str__(self) -> str:
        return f"{self.creature or 'The table'}: {self.kind.replace('_', ' ')}"

    @property
    def is_removed(self) -> bool:
        return bool(self.creature and self.creature.removed)

    def stale_at(self, before: dict[str, Any]) -> int | None:
        # Any passing of time would have called this, or been held up by it.
        return 0
