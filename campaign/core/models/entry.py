from django.core.serializers.json import DjangoJSONEncoder
from django.db import models
from django.utils import timezone

from campaign.core.keys import KEY_LENGTH
from campaign.core.models.campaign import Campaign
from campaign.core.models.moment import MomentField
from campaign.core.models.searchable import Searchable
from campaign.core.models.seat import Seat


class EntryQuerySet(models.QuerySet["Entry"]):
    def visible_to(self, seat: Seat) -> "EntryQuerySet":
        entries = self.filter(campaign=seat.campaign_id)
        if seat.is_gm:
            return entries
        theirs = models.Q(public=True) | models.Q(seats__contains=seat.key)
        return entries.filter(theirs, undone=False, withdrawn=False)


class Entry(Searchable):
    """A permanent line of the log. It can be undone, withdrawn or unveiled, and never reworded."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="entries")
    key = models.CharField(max_length=KEY_LENGTH)
    # An action and its consequences share a deed: the key of the entry that heads them.
    deed = models.CharField(max_length=KEY_LENGTH, db_index=True)
    tap = models.CharField(max_length=64, null=True)  # noqa: DJ001 (nulls never clash)
    kind = models.CharField(max_length=60)
    data = models.JSONField(default=dict)
    gm_data = models.JSONField(default=dict)
    public = models.BooleanField(default=True)
    # Space-separated keys: the seats that may see a private entry, and the creatures it concerns.
    seats = models.TextField(blank=True)
    about = models.TextField(blank=True)
    # The hidden group of a split party that it is private to, until that group is seen again.
    veil = models.CharField(max_length=40, blank=True)

    # On the entry that heads a deed: the HP that it left each changed member of the party with.
    hp = models.JSONField(null=True)
    author = models.CharField(max_length=150)
    by_player = models.BooleanField(default=False)
    moment = MomentField()
    session_key = models.CharField(max_length=KEY_LENGTH, blank=True)
    made_at = models.DateTimeField(default=timezone.now)
    undone = models.BooleanField(default=False)
    # It stands, and the GM has taken it from the players' sight.
    withdrawn = models.BooleanField(default=False)

    objects = EntryQuerySet.as_manager()

    class Meta:
        verbose_name_plural = "entries"
        indexes = [
            models.Index(fields=["campaign", "-id"], name="latest_entries"),
            models.Index(fields=["campaign", "session_key"], name="entries_by_session"),
        ]
        constraints = [
            models.UniqueConstraint("campaign", "key", name="entry_key"),
            models.UniqueConstraint("campaign", "tap", name="one_tap"),
        ]

    def __str__(self) -> str:
        return self.kind

    @property
    def template(self) -> str:
        app, name = self.kind.split(".")
        return f"{app}/entries/{name}.html"


class UndoRecord(models.Model):
    """What one deed wrote. Disposable: never exported, pruned, and cleared by any migration."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    entry = models.OneToOneField(Entry, models.CASCADE, related_name="undo_record")
    version = models.BigIntegerField()
    writes = models.JSONField(encoder=DjangoJSONEncoder)
    marks = models.JSONField(default=list)
    about = models.JSONField()
    changed = models.BooleanField()
    sweeping = models.BooleanField()
    timeless = models.BooleanField(default=False)
    # Taking this back restores something due at `deadline`; the clock got as far as `reach`.
    deadline = models.BigIntegerField(null=True)
    reach = models.BigIntegerField()
    # The deeds that this one took back or put back, if it is an undo or a redo.
    reverses = models.JSONField(null=True)

    class Meta:
        indexes = [models.Index(fields=["campaign", "-version"], name="latest_undo_records")]

    def __str__(self) -> str:
        return f"Undo data for {self.entry_id}"
