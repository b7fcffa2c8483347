from typing import Any

from django.db import models
from django.utils.text import capfirst

from campaign.core.models import Record
from campaign.tabletop.models.creature import Creature

WORDS = {
    "asked": "the roll asked of {who}",
    "pending": "{who}'s pending roll",
    "wound_roll": "{who}'s wound roll",
    "last_moment": "{who}'s last moment",
    "attacked": "the attack on {who}",
    "sunder": "the blow to {who}",
    "damage": "the blow to {who}",
    "aftermath": "the rest after the fight",
    "morale": "the morale check",
    "broken": "the choice to flee or surrender",
    "warded": "the blow to {who}",
    "turned": "the turning",
    "encounter": "the encounter",
    "bills": "the bills",
    "time_up": "the secret that fell due",
    "rule": "a house rule's question",
}


class Prompt(Record):
    """Something that waits on a person. It holds all it needs, and is deleted when answered."""

    kind = models.CharField(max_length=20, editable=False)
    creature = models.ForeignKey(Creature, models.DO_NOTHING, null=True, editable=False)
    data = models.JSONField(default=dict, editable=False)
    holds_clock = models.BooleanField(default=False)
    gm_only = models.BooleanField("GM only", default=False, editable=False)

    def __str__(self) -> str:
        return capfirst(self.words)

    @property
    def words(self) -> str:
        return WORDS.get(self.kind, self.kind.replace("_", " ")).format(who=self.creature)

    @property
    def terms(self) -> dict[str, Any]:
        """What rides on the answer. A roll keeps that in its stakes."""
        stakes = self.data.get("ask", self.data).get("stakes")
        terms: dict[str, Any] = stakes["terms"] if stakes else self.data
        return terms

    @property
    def is_removed(self) -> bool:
        return bool(self.creature and self.creature.removed)

    def stale_at(self, before: dict[str, Any]) -> int | None:
        # Any passing of time would have called this, or been held up by it.
        return 0
