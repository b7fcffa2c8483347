from django.db import models
from django.urls import reverse

from campaign.core.keys import KEY_LENGTH, new_key, new_token


class Campaign(models.Model):
    """The row that every action locks. What can be undone lives in `Game` instead."""

    key = models.CharField(max_length=KEY_LENGTH, unique=True, default=new_key, editable=False)
    name = models.CharField(max_length=80)
    version = models.BigIntegerField(default=0, editable=False)
    # The version at which each game table was last written, so screens reload only those.
    table_versions = models.JSONField(default=dict, editable=False)
    join_token = models.CharField(max_length=32, unique=True, default=new_token, editable=False)
    joining_open = models.BooleanField(default=True)
    spoken = models.BooleanField("spoken play", default=False)
    # The key of the journal page that is on every screen.
    handout = models.CharField(max_length=KEY_LENGTH, blank=True, editable=False)
    is_sample = models.BooleanField(default=False, editable=False)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("campaign", args=[self.key])

    @property
    def founder(self) -> models.Model | None:
        """The seat of its first GM, whom the others cannot turn out."""
        return self.seats.filter(role="gm", revoked=False).order_by("pk").first()

    @property
    def join_link(self) -> str:
        return reverse("join", args=[self.join_token])
