from datetime import timedelta

from django.db import models
from django.urls import reverse
from django.utils import timezone

from campaign.core.keys import KEY_LENGTH, new_key, new_token
from campaign.core.models import Role, Seat

KNOCK_LASTS = timedelta(hours=1)


class Invitation(models.Model):
    """A link that makes one GM account, and is deleted when it has."""

    token = models.CharField(max_length=32, unique=True, default=new_token, editable=False)
    for_owner = models.BooleanField(default=False, editable=False)
    made_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        db_table = "core_invitation"

    def __str__(self) -> str:
        return f"Invitation of {self.made_at:%Y-%m-%d}"

    @property
    def link(self) -> str:
        return reverse("welcome", args=[self.token])


class KnockQuerySet(models.QuerySet["Knock"]):
    def waiting(self, campaign: int) -> "KnockQuerySet":
        return self.filter(seat__campaign=campaign, allowed=False).order_by("pk")


class Knock(models.Model):
    """Someone on a new phone asking for their seat back."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="knocks")
    key = models.CharField(max_length=KEY_LENGTH, unique=True, default=new_key)
    token = models.CharField(max_length=32, unique=True, default=new_token)
    allowed = models.BooleanField(default=False)
    made_at = models.DateTimeField(auto_now_add=True)

    objects = KnockQuerySet.as_manager()

    class Meta:
        db_table = "core_knock"

    def __str__(self) -> str:
        return f"Knock for {self.seat}"

    @property
    def is_open(self) -> bool:
        """Allowed or not, it lapses. It is never a way into any seat but a player's."""
        fresh = timezone.now() - self.made_at < KNOCK_LASTS
        return fresh and self.seat.role == Role.PLAYER and self.seat.is_open

    @property
    def name(self) -> str:
        return self.seat.name

    @property
    def code(self) -> str:
        """Shown on both screens, so the GM knows which phone is asking."""
        return self.key[:4].upper()
