from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import Any

from django.db import models

from campaign.core.codec import from_data, to_data
from campaign.core.models import MomentField, ProseField, Record, Trashable
from campaign.core.models.record import LoadedRows
from campaign.npcs.models import Npc
from campaign.tabletop.models import bounded
from rules.bands import Band
from rules.monsters import Monster
from rules.refusal import Refusal

LONGEST_NOTES = 10_000


class Stage(models.TextChoices):
    PREPARED = "prepared"
    RUNNING = "running"
    PAUSED = "paused"


class Fight(Trashable):
    """It lasts from being prepared until it ends. After that, the log is its record."""

    name = models.CharField(max_length=80, blank=True)
    notes = ProseField(max_length=LONGEST_NOTES, blank=True)
    stage = models.CharField(max_length=10, choices=Stage, editable=False)
    # The group of a split party that is in it.
    apart = models.CharField(max_length=40, blank=True, editable=False)
    round = models.IntegerField(default=1, validators=bounded(1, 1_000_000))
    round_began = MomentField(default=0, editable=False)
    # This round's initiative, by side, or by the key of each PC and group.
    order = models.JSONField(default=dict, editable=False)
    # The party's losses, and the worst mark at which its retainers have checked morale.
    losses = models.IntegerField(default=0, editable=False)
    mark = models.IntegerField(default=0, editable=False)

    def __str__(self) -> str:
        return self.name or "A fight"

    @property
    def timeless(self) -> bool:
        return self.stage == Stage.PREPARED

    def stale_at(self, before: dict[str, Any]) -> int | None:
        # Had it gone on, any move of the clock would have begun a new round.
        return 0

    def discard(self, records: LoadedRows) -> None:
        if self.stage != Stage.PREPARED:
            raise Refusal("End the fight instead.")
        super().discard(records)


class Group(Record):
    """Like monsters, who attack and check morale together."""

    fight = models.ForeignKey(Fight, models.DO_NOTHING, editable=False)
    data = models.JSONField(editable=False)
    # A named NPC has their own figures, and `data` then holds only the marks.
    npc = models.ForeignKey(Npc, models.DO_NOTHING, null=True, editable=False)
    # Its creatures' keys. A prepared group has none yet.
    members = models.JSONField(default=list, editable=False)
    # What the players call it, and the number of its first member. Both wait until it is seen.
    label = models.CharField(max_length=60, blank=True, editable=False)
    first_number = models.IntegerField(default=1, editable=False)
    # Its own losses, and the worst mark of its side's losses at which it has checked morale.
    losses = models.IntegerField(default=0, editable=False)
    mark = models.IntegerField(default=0, editable=False)
    # An NPC who came to this fight already out, and so earns no XP unless they get up.
    came_beaten = models.BooleanField(default=False, editable=False)

    def __str__(self) -> str:
        monster = self.band.monster
        return f"{monster.name} × {monster.count}" if monster.count > 1 else monster.name

    @property
    def band(self) -> Band:
        return replace(self._stored, monster=self.npc.figures) if self.npc else self._stored

    @cached_property
    def _stored(self) -> Band:
        return from_data(self.data, Band)

    def change(self, band: Band) -> None:
        self._stored = replace(band, monster=Monster(band.monster.name)) if self.npc else band
        self.data = to_data(self._stored)

    def parents(self) -> Iterator[Record]:
        """Not its fight, or undoing a blow to one group would take back blows to the others."""
        return iter([self.npc] if self.npc else [])

    @property
    def timeless(self) -> bool:
        return not self.members

    @property
    def is_removed(self) -> bool:
        return self.fight.removed

    def discard(self, records: LoadedRows) -> None:
        if self.members:
            raise Refusal("Have them flee instead, or end the fight.")
        self.delete()
