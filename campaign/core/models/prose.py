"""Long writing on a record. Edits to it merge, undo leaves it alone, and what it said is kept."""

from typing import Any

from django.db import models
from django.template.defaultfilters import pluralize
from django.utils import timezone

from campaign.core.forms import prose
from campaign.core.keys import KEY_LENGTH, new_key
from campaign.core.models.campaign import Campaign


class ProseField(models.TextField):  # type: ignore[type-arg]
    max_length: int

    def deconstruct(self) -> Any:
        """To the database it is any other text, so becoming prose takes no migration."""
        name, _, args, kwargs = super().deconstruct()
        return name, "django.db.models.TextField", args, kwargs

    def describe(self, text: str) -> str:
        """For the log, which is never reworded, and so must not quote what may be taken out."""
        return f"{(words := len(text.split())):,} word{pluralize(words)}"

    def formfield(self, **kwargs: Any) -> Any:  # type: ignore[override]
        return super().formfield(**{"form_class": prose.ProseField, **kwargs})


class Version(models.Model):
    """What a record's prose said, until someone replaced it or the record was deleted."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    key = models.CharField(max_length=KEY_LENGTH, default=new_key)
    # Not a foreign key, since it outlives its record: the model's name, the row's key, the field.
    kind = models.CharField(max_length=40)
    record = models.CharField(max_length=KEY_LENGTH, db_index=True)
    field = models.CharField(max_length=40)
    title = models.TextField()
    text = models.TextField()
    replaced_by = models.CharField(max_length=150)
    replaced_at = models.DateTimeField(default=timezone.now)
    # The key of the player who replaced it, and so had seen it. Only they and the GM can read it.
    reader = models.CharField(max_length=KEY_LENGTH, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint("campaign", "key", name="version_key")]

    def __str__(self) -> str:
        return self.title
