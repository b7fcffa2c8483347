from django import forms

from campaign.core.forms.base import ChangesOnly
from campaign.core.forms.fields import CountField, ReadField, SpanField
from rules.time import DAY, LAST_DAY, read_time_of_day


class PassTimeForm(forms.Form):
    span = SpanField(label="Let pass")


class TimeOfDayField(ReadField):
    read = staticmethod(read_time_of_day)
    example = "14:20"


class SetClockForm(ChangesOnly, forms.Form):
    day = CountField(1, LAST_DAY)
    time = TimeOfDayField()
    session_number = CountField(1, 100_000, help_text="Of this session, or else of the next.")

    @property
    def now(self) -> int | None:
        if not {"day", "time"} & set(self.changed_data):
            return None
        moment: int = (self.cleaned_data["day"] - 1) * DAY + self.cleaned_data["time"]
        return moment
