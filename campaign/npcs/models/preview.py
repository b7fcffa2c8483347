from django.db import models

from campaign.core.codec import from_data, to_data
from campaign.core.keys import KEY_LENGTH, new_key
from campaign.core.models import Campaign
from rules.statblocks.haul import Haul


class Preview(models.Model):
    """A paste or an upload that is being checked. It is scratch paper, outside the log and undo."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    key = models.CharField(max_length=KEY_LENGTH, default=new_key, db_index=True)
    # The file's name, or nothing for a paste.
    source = models.CharField(max_length=100, blank=True)
    data = models.JSONField()
    # The scale of armor class that the GM has chosen so far.
    scale = models.CharField(max_length=12, blank=True)
    # For a paste in Add foes: what was ticked there, as a `Band` names it.
    marks = models.JSONField(default=dict)
    made_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.source or "Pasted text"

    @property
    def haul(self) -> Haul:
        return from_data(self.data, Haul)

    @haul.setter
    def haul(self, haul: Haul) -> None:
        self.data = to_data(haul)
