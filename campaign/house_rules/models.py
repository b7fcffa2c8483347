from django.db import models

from campaign.characters.models.extra import MOST_COUNT
from campaign.core.models import Record, Seat, Trashable
from campaign.core.models.prose import ProseField
from campaign.tabletop.models import Creature, bounded

TIES = {"": "Nothing", "item": "An item", "class": "A class", "monster": "A monster"}


class HouseRule(Trashable):
    """One of the group's own rules. Its text is all that is kept of what it does."""

    text = ProseField(max_length=100_000)
    enabled = models.BooleanField("switched on", default=True)
    # Rules that hear the same event run from the lowest up, and ties go to the older.
    position = models.IntegerField(default=0, validators=bounded(-1_000_000, 1_000_000))
    secret = models.BooleanField("secret from the players", default=False)
    # A tied rule is only for whoever carries that item, is of that class, or is that monster.
    tie = models.CharField("tied to", max_length=10, choices=TIES, blank=True)
    tied_to = models.CharField("its name", max_length=80, blank=True)

    # Anything since may have gone otherwise without it. Yet it stands when play is undone.
    sweeping = True
    timeless = True
    kept_by_undo = ("secret",)
    in_play = "NOT removed"

    def __str__(self) -> str:
        return self.title

    @property
    def title(self) -> str:
        return self.text.strip().partition("\n")[0].strip("#*_ \t\r")[:80] or "A house rule"

    def visible_to(self, seat: Seat) -> bool:
        return not self.removed and (seat.is_gm or (self.enabled and not self.secret))


class Tally(Record):
    """A count that rules keep off the sheets: of their own uses, or a foe's or secret counter."""

    creature = models.ForeignKey(Creature, models.DO_NOTHING, null=True, editable=False)
    # The rule's or the counter's.
    name = models.CharField(max_length=80, editable=False)
    # Uses lapse once the period that they began in is over, with no timer and no write.
    per = models.CharField(max_length=10, editable=False)
    since = models.BigIntegerField(default=0, editable=False)
    count = models.IntegerField(default=0, validators=bounded(-MOST_COUNT, MOST_COUNT))

    class Meta(Record.Meta):
        verbose_name = "house rule's tally"
        verbose_name_plural = "house rules' tallies"

    def __str__(self) -> str:
        what = self.name if self.per == "counter" else f"uses of a rule this {self.per}"
        return f"{self.creature or 'The party'}: {what}"


class Deferral(Record):
    """What a rule has put off until a fight, a session or a level ends."""

    creature = models.ForeignKey(Creature, models.DO_NOTHING, null=True, editable=False)
    until = models.CharField(max_length=10, editable=False)
    # The key of the condition or wound that `ends`, or else the rule's place.
    data = models.JSONField(editable=False)

    class Meta(Record.Meta):
        verbose_name = "house rule's deferral"

    def __str__(self) -> str:
        return f"{self.creature or 'The party'}: until the {self.until} ends"

    @property
    def is_removed(self) -> bool:
        return bool(self.creature and self.creature.removed)
