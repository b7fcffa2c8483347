from typing import Any

from django.db import models

from campaign.core.forms import fields
from rules.time import describe_moment


class MomentField(models.BigIntegerField):  # type: ignore[type-arg]
    """A point in game time, stored in rounds and edited as "Day 23, 14:20"."""

    describe = staticmethod(describe_moment)

    def formfield(self, **kwargs: Any) -> Any:  # type: ignore[override]
        kwargs.pop("widget", None)  # The admin would make it a number box.
        return models.Field.formfield(self, **{"form_class": fields.MomentField, **kwargs})
