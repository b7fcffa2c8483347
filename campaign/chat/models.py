"""Neither is a record, so undo, the log, search and archives never see the address."""

from django.db import models
from django.utils import timezone

from campaign.core.keys import KEY_LENGTH, new_key
from campaign.core.models import Campaign

LONGEST_ADDRESS = 500


class Webhook(models.Model):
    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="+")
    # Whoever has this can post to the channel.
    address = models.CharField(max_length=LONGEST_ADDRESS)
    # Discord shuts out those who go on calling a webhook that it has said is gone.
    is_gone = models.BooleanField(default=False)

    def __str__(self) -> str:
        return "A webhook"


class Kind(models.TextChoices):
    NEXT_GAME = "next_game", "The next game"
    RECAP = "recap", "A recap"
    TEST = "test", "A test"


class State(models.TextChoices):
    WAITING = "waiting"
    SENDING = "sending"
    SENT = "sent", "Posted"
    REFUSED = "refused", "Not posted"
    # A webhook cannot be asked what it has had, so only the GM can say whether to send it again.
    UNSURE = "unsure", "May have been posted"
    DROPPED = "dropped", "Given up"


UNDER_WAY = (State.WAITING, State.SENDING)
STUCK = (State.REFUSED, State.UNSURE)


class Post(models.Model):
    """One thing in the outbox. It is worded as it leaves, from what the players may read then."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    key = models.CharField(max_length=KEY_LENGTH, default=new_key)
    kind = models.CharField(max_length=10, choices=Kind)
    # The key of a recap's session.
    about = models.CharField(max_length=KEY_LENGTH, blank=True)
    state = models.CharField(max_length=10, choices=State, default=State.WAITING.value)
    # Its messages, and how many of them have gone.
    parts = models.JSONField(default=list)
    sent = models.PositiveIntegerField(default=0)
    failures = models.PositiveIntegerField(default=0)
    trouble = models.CharField(max_length=200, blank=True)
    # When it is next tried, or while it is being sent, when its sender is taken to have died.
    due = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [models.Index(fields=["state"], name="outbox")]

    def __str__(self) -> str:
        return self.get_kind_display()

    @property
    def is_stuck(self) -> bool:
        return self.state in STUCK
