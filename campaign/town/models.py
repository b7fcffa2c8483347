from django.db import models
from django.utils.text import Truncator

from campaign.core.comments import without_comments
from campaign.core.keys import KEY_LENGTH
from campaign.core.models import MomentField, ProseField, Record, Trashable
from campaign.core.models.record import LoadedRows
from campaign.tabletop.models import Creature, bounded
from rules.time import LONGEST_SPAN

LONGEST_ORDER = 1000
LONGEST_RUMOR = 2000
MOST_SEGMENTS = 24


class Order(Record):
    """One thing that a character will do with the days in town. It goes once it is done."""

    class Kind(models.TextChoices):
        REST = "rest"
        RULE = "rule"
        WORDS = "words"

    creature = models.ForeignKey(Creature, models.DO_NOTHING, editable=False)
    kind = models.CharField(max_length=10, choices=Kind, editable=False)
    # The player's own words, or the title of the house rule that `rule` names.
    text = models.CharField(max_length=LONGEST_ORDER)
    rule = models.CharField(max_length=80, blank=True, editable=False)
    private = models.BooleanField("for the GM alone", default=False, editable=False)

    def __str__(self) -> str:
        return f"{self.creature}'s order: {Truncator(self.text).chars(60)}"

    @property
    def is_removed(self) -> bool:
        return self.creature.removed

    @property
    def needs_a_ruling(self) -> bool:
        return self.kind == self.Kind.WORDS


class Rumor(Trashable):
    class Truth(models.TextChoices):
        UNDECIDED = "", "Undecided"
        TRUE = "true"
        PARTLY = "partly", "Partly true"
        FALSE = "false"

    text = ProseField("what is said", max_length=LONGEST_RUMOR)
    truth = models.CharField(max_length=10, choices=Truth, blank=True)
    secrets = ProseField("what lies behind it", max_length=LONGEST_RUMOR, blank=True)

    timeless = True

    def __str__(self) -> str:
        return Truncator(self.as_told).chars(60)

    @property
    def as_told(self) -> str:
        """All of it that a player may ever read."""
        return without_comments(self.text).strip()


class Hearing(Record):
    """That a character has heard a rumor."""

    rumor = models.ForeignKey(Rumor, models.DO_NOTHING, editable=False)
    creature = models.ForeignKey(Creature, models.DO_NOTHING, editable=False)
    source = models.CharField("heard from", max_length=100, blank=True)
    moment = MomentField()

    class Meta(Record.Meta):
        constraints = [
            *Record.Meta.constraints,
            models.UniqueConstraint("rumor", "creature", name="heard_once"),
        ]

    def __str__(self) -> str:
        return f"{self.creature} has heard: {self.rumor}"

    @property
    def is_removed(self) -> bool:
        return self.rumor.removed or self.creature.removed


class FactionClock(Trashable):
    """How near a faction is to getting something done. The faction is a page of the journal."""

    # The page's key. With a foreign key, a scene would forget everything whenever it read a page.
    faction = models.CharField(max_length=KEY_LENGTH, editable=False)
    name = models.CharField("what happens when it is full", max_length=80)
    segments = models.IntegerField(default=6, validators=bounded(1, MOST_SEGMENTS))
    filled = models.IntegerField(default=0, validators=bounded(0, MOST_SEGMENTS))
    # With none, only the GM ticks it.
    every = models.BigIntegerField(
        "rounds between ticks", null=True, blank=True, validators=bounded(1, LONGEST_SPAN)
    )

    timeless = True

    class Meta(Record.Meta):
        verbose_name = "faction's clock"
        verbose_name_plural = "factions' clocks"

    def __str__(self) -> str:
        return self.name

    @property
    def is_full(self) -> bool:
        return self.filled >= self.segments

    def after_correction(self, changed: set[str], records: LoadedRows) -> None:
        self.filled = min(self.filled, self.segments)
