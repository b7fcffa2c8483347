from django.db import models

from campaign.core.keys import KEY_LENGTH, new_key
from campaign.core.models import Campaign


class Draft(models.Model):
    """A paste or an upload in preview. It is scratch paper, outside the log and undo."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    key = models.CharField(max_length=KEY_LENGTH, default=new_key, db_index=True)
    # The file's name, or nothing for a paste.
    source = models.CharField(max_length=100, blank=True)
    pasted = models.TextField(blank=True)
    readings = models.JSONField()
    characters = models.JSONField(default=list)
    # The keys of its monsters, once they are saved.
    saved = models.JSONField(null=True)
    made_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.source or "Pasted text"
