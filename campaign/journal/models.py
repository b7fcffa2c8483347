"""The journal keeps its own revisions, and stays out of the log and undo."""

import re

from django.db import models
from django.db.models import QuerySet
from django.utils import timezone

from campaign.core.comments import comments_in, without_comments
from campaign.core.folding import fold
from campaign.core.keys import KEY_LENGTH, new_key
from campaign.core.models import Campaign, Role, Seat
from campaign.core.models.searchable import Searchable

LONGEST_TITLE = 120
LONGEST_BODY = 100_000
PICTURE = re.compile(r"picture:([a-z0-9]{1,12})")


class Kind(models.TextChoices):
    NOTE = "note"
    PLACE = "place"
    FACTION = "faction"
    QUEST = "quest"
    HANDOUT = "handout"


class Audience(models.TextChoices):
    GM = "gm", "The GM only"
    CHOSEN = "chosen", "Chosen players"
    PUBLIC = "public", "Everyone"


def readable_by(seat: Seat) -> models.Q:
    chosen = models.Q(audience=Audience.CHOSEN, readers__contains=seat.key)
    return models.Q() if seat.is_gm else models.Q(audience=Audience.PUBLIC) | chosen


class Writing(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    title = models.CharField(max_length=LONGEST_TITLE)
    body = models.TextField(max_length=LONGEST_BODY, blank=True)
    secret = models.TextField(max_length=LONGEST_BODY, blank=True)
    audience = models.CharField(max_length=10, choices=Audience)
    # The chosen seats' keys, with spaces between.
    readers = models.TextField(blank=True)
    number = models.PositiveIntegerField(default=0)
    author = models.CharField(max_length=150)
    saved_at = models.DateTimeField(default=timezone.now)

    class Meta:
        abstract = True


class Page(Writing, Searchable):
    key = models.CharField(max_length=KEY_LENGTH, default=new_key)
    kind = models.CharField(max_length=10, choices=Kind, default=Kind.NOTE.value)
    # The key of the seat that began it.
    owner = models.CharField(max_length=KEY_LENGTH, blank=True)
    removed = models.BooleanField(default=False)
    # Earlier versions are the GM's alone, since they hold something that was taken back.
    open_from = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint("campaign", "key", name="page_key")]

    def __str__(self) -> str:
        return self.title

    def index(self) -> None:
        comments = " ".join(comment.text for comment in comments_in(self.body))
        self.words = fold(f"{self.title} {without_comments(self.body)}")
        self.gm_words = fold(f"{self.secret} {comments}")

    def versions_seen_by(self, seat: Seat) -> QuerySet["Revision"]:
        first = 0 if seat.is_gm else self.open_from
        return self.revisions.filter(readable_by(seat), number__gte=first)

    def editable_by(self, seat: Seat) -> bool:
        """Given that they can read it."""
        return seat.is_gm or (
            seat.role == Role.PLAYER and (self.kind != Kind.HANDOUT or self.owner == seat.key)
        )


def pages_seen_by(seat: Seat) -> QuerySet[Page]:
    return Page.objects.filter(readable_by(seat), campaign=seat.campaign_id, removed=False)


class Revision(Writing):
    """A page as it was saved once, and who could read it then."""

    page = models.ForeignKey(Page, models.CASCADE, related_name="revisions")

    def __str__(self) -> str:
        return f"{self.title}, version {self.number}"


class Link(models.Model):
    """A [[link]] goes by name, until what it names is renamed. Then it is pinned to a key."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    page = models.ForeignKey(Page, models.CASCADE, related_name="links")
    name = models.TextField()
    target = models.CharField(max_length=KEY_LENGTH, blank=True)
    is_secret = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.name


class Pin(models.Model):
    """What a [[link]] in a recap, a note or a ruling led to, when that was renamed."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    # The key of the record that holds the text.
    source = models.CharField(max_length=KEY_LENGTH)
    name = models.TextField()
    target = models.CharField(max_length=KEY_LENGTH)

    def __str__(self) -> str:
        return self.name


class Receipt(models.Model):
    """A tap that has changed the journal, and so must not again."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    tap = models.CharField(max_length=64)

    class Meta:
        constraints = [models.UniqueConstraint("campaign", "tap", name="journal_tap")]

    def __str__(self) -> str:
        return self.tap
