from django.db import models
from django.urls import reverse

from campaign.core.keys import new_token


class Invitation(models.Model):
    """A link that makes one GM account, and is deleted when it has."""

    token = models.CharField(max_length=32, unique=True, default=new_token, editable=False)
    for_owner = models.BooleanField(default=False, editable=False)
    made_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"Invitation of {self.made_at:%Y-%m-%d}"

    @property
    def link(self) -> str:
        return reverse("welcome", args=[self.token])
