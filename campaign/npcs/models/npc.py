from dataclasses import replace

from django.db import models

from campaign.core.codec import from_data
from campaign.core.keys import KEY_LENGTH
from campaign.core.models import Lasting, Record, Seat
from campaign.tabletop.models import Creature
from rules.monsters import Monster
from rules.statblocks.reading import LONGEST_NAME

LONGEST_NOTES = 10_000


class Attitude(models.TextChoices):
    HOSTILE = "hostile"
    UNFRIENDLY = "unfriendly"
    NEUTRAL = "neutral"
    FRIENDLY = "friendly"
    LOYAL = "loyal"


class Npc(Lasting):
    """Someone with a name. Players see nothing of them until they are revealed."""

    name = models.CharField(max_length=LONGEST_NAME)
    attitude = models.CharField(max_length=12, choices=Attitude, blank=True)
    place = models.CharField(max_length=100, blank=True)
    faction = models.CharField(max_length=100, blank=True)
    known = models.TextField("what the party knows", max_length=LONGEST_NOTES, blank=True)
    secrets = models.TextField("GM secrets", max_length=LONGEST_NOTES, blank=True)
    revealed = models.BooleanField(default=False)
    dead = models.BooleanField(default=False)
    portrait = models.CharField(max_length=KEY_LENGTH, blank=True, editable=False)
    statistics = models.JSONField(null=True, editable=False)
    # Made by their first fight, and kept so that their wounds are.
    creature = models.OneToOneField(Creature, models.DO_NOTHING, null=True, editable=False)

    class Meta(Record.Meta):
        verbose_name = "NPC"

    def __str__(self) -> str:
        return self.name

    def visible_to(self, seat: Seat) -> bool:
        return not self.removed and (seat.is_gm or self.revealed)

    @property
    def monster(self) -> Monster | None:
        """Their statistics, under their own name."""
        if self.statistics is None:
            return None
        return replace(from_data(self.statistics, Monster), name=self.name, count=1)
