from typing import Any

from django.db import models

from campaign.core.models import MomentField, Record
from campaign.tabletop.models.condition import Condition
from campaign.tabletop.models.creature import Creature
from campaign.tabletop.models.wound import Wound


def _optional(to: type[Record], related_name: str) -> Any:
    return models.ForeignKey(
        to, models.DO_NOTHING, null=True, editable=False, related_name=related_name
    )


class Timer(Record):
    """Everything that is due at some time. Ties go in the order that they were made."""

    kind = models.CharField(max_length=20, editable=False)
    label = models.CharField(max_length=80)
    started = MomentField(editable=False)
    due = MomentField()
    secret = models.BooleanField(default=False)

    # Whatever else its handler needs.
    data = models.JSONField(default=dict, editable=False)
    creature = _optional(Creature, "timers")
    helper = _optional(Creature, "timers_as_helper")
    wound = _optional(Wound, "timers")
    condition = _optional(Condition, "timers")

    def __str__(self) -> str:
        return f"{self.creature}: {self.label}" if self.creature else self.label

    @property
    def is_removed(self) -> bool:
        return bool(self.creature and self.creature.removed)

    @property
    def can_repeat(self) -> bool:
        """Only the GM's own do."""
        return self.kind == "custom" and not self.creature_id

    @property
    def every(self) -> int:
        """The rounds between its rings, or 0 if it rings once."""
        return max(self.data.get("every", 0), 0) if self.can_repeat else 0

    def stale_at(self, before: dict[str, Any]) -> int | None:
        due: int = before["due"]
        return due
