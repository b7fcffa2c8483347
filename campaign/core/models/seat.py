from datetime import timedelta

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from campaign.core.keys import KEY_LENGTH, new_key, new_token
from campaign.core.models.campaign import Campaign

PRESENCE_LASTS = timedelta(seconds=45)


class Role(models.TextChoices):
    GM = "gm", "GM"
    PLAYER = "player"
    DISPLAY = "display"


class Seat(models.Model):
    """One person's place in one campaign. Seats are revoked, never deleted."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="seats")
    key = models.CharField(max_length=KEY_LENGTH, default=new_key, editable=False)
    name = models.CharField(max_length=40)
    role = models.CharField(max_length=10, choices=Role)
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, blank=True, related_name="seats"
    )
    token = models.CharField(max_length=32, unique=True, default=new_token, editable=False)
    revoked = models.BooleanField(default=False)
    spoken = models.BooleanField("spoken play", default=False)
    seen_at = models.DateTimeField(null=True, editable=False)

    class Meta:
        constraints = [models.UniqueConstraint("campaign", "key", name="seat_key")]

    def __str__(self) -> str:
        return self.name

    @property
    def is_gm(self) -> bool:
        return self.role == Role.GM

    @property
    def is_open(self) -> bool:
        """Whether its link lets anyone in."""
        return not self.revoked and (self.user is None or self.user.is_active)

    @property
    def is_connected(self) -> bool:
        return self.seen_at is not None and timezone.now() - self.seen_at < PRESENCE_LASTS

    @property
    def link(self) -> str:
        return reverse("seat_link", args=[self.token])

    def manages(self, other: "Seat") -> bool:
        """Whether it may see and change another's link and name. GMs answer only to the founder."""
        return self == other or (self.is_gm and (not other.is_gm or self == self.campaign.founder))


def has_gm_rights(seat: Seat | None) -> bool:
    """An action with no seat is the site's owner's, from Django's admin."""
    return seat is None or seat.is_gm
