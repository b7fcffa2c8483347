from django.db import models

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
    """How often someone has used a rule that may be used only so many times."""

    # A house rule's key, or the name of a text that Tenfoot ships.
    rule = models.CharField(max_length=120, editable=False)
    creature = models.ForeignKey(Creature, models.DO_NOTHING, null=True, editable=False)
    # The count lapses when this changes, so starting afresh needs no timer and no write.
    period = models.CharField(max_length=40, editable=False)
    count = models.IntegerField("times used", default=0, validators=bounded(0, 1_000_000))

    class Meta(Record.Meta):
        verbose_name = "use of a house rule"
        verbose_name_plural = "uses of house rules"

    def __str__(self) -> str:
        return f"{self.creature or 'The GM'}: uses of a house rule"
