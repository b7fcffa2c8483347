from datetime import UTC, datetime, timedelta
from typing import Any

from django import forms
from django.utils import timezone

from campaign.core.forms.base import EditForm
from campaign.core.forms.fields import CountField
from campaign.core.merging import Edit
from campaign.sessions.models import NextGame, PlaySession, SessionNote, zone_named

WEEK = timedelta(weeks=1)
FARTHEST = timedelta(days=2 * 366)


class SessionForm(EditForm):
    # "The next session" may have been started by the time that its prep is saved.
    meant_for = forms.IntegerField(required=False, widget=forms.HiddenInput({"data-draft": ""}))

    class Meta:
        model = PlaySession
        fields = ["played_on", "attendees", "prep", "recap", "published"]
        widgets = {
            "played_on": forms.DateInput({"type": "date"}, "%Y-%m-%d"),
            "attendees": forms.TextInput,
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["prep"].widget.attrs["rows"] = 8
        self.fields["recap"].widget.attrs["rows"] = 14
        self.is_shared = True
        self.initial["meant_for"] = self.instance.number
        if self.instance.started is None:
            # It has a recap if its start was undone.
            kept = ["meant_for", "prep", *(["recap", "published"] if self.instance.recap else [])]
            self.fields = {name: self.fields[name] for name in kept}

    def edit_of(self, name: str) -> Edit:
        """An unwritten recap was shown as its draft, which nobody has since deleted."""
        edit = super().edit_of(name)
        return Edit("", edit.text) if name == "recap" and not self.instance.recap else edit

    def values(self) -> dict[str, Any]:
        """A recap that is still the draft is saved once it is published."""
        values = {name: value for name, value in self.changes.items() if name != "meant_for"}
        return values | {"recap": self.edits["recap"]} if values.get("published") else values


class NoteForm(EditForm):
    class Meta:
        model = SessionNote
        fields = ["text"]
        labels = {"text": "Your note"}


class NextGameForm(forms.Form):
    """It offers the last game's weekday, hour and place again."""

    day = forms.DateField(widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"))
    time = forms.TimeField(widget=forms.TimeInput({"type": "time"}, "%H:%M"))
    hours = CountField(1, 24, label="For how many hours")
    place = forms.CharField(label="Where", max_length=200, required=False)
    zone = forms.CharField(max_length=64, required=False, widget=forms.HiddenInput)

    def __init__(self, data: Any, last: NextGame, zone: str) -> None:
        here, now = zone_named(zone or last.zone), timezone.now()
        initial = {"time": "19:00", "hours": last.hours, "place": last.place, "zone": here.key}
        if last.starts:
            weeks = max(0, (now - last.starts) // WEEK + 1)
            starts = last.starts.astimezone(here) + weeks * WEEK
            initial |= {"day": starts.date(), "time": starts.time()}
        super().__init__(data, initial=initial)

    def clean(self) -> dict[str, Any]:
        values = self.cleaned_data
        if self.errors:
            return values
        zone, now = zone_named(values["zone"]), timezone.now()
        local = datetime.combine(values.pop("day"), values.pop("time"), zone)
        if local <= now:
            raise forms.ValidationError("That time has already passed.")
        if local > now + FARTHEST:
            raise forms.ValidationError("That is over two years away. Check the year.")
        if (starts := local.astimezone(UTC)).astimezone(zone).time() != local.time():
            raise forms.ValidationError("The clocks go forward then, and skip that time.")
        return values | {"starts": starts, "zone": zone.key}
