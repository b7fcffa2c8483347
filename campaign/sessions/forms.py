from typing import Any

from django import forms

from campaign.core.forms.base import EditForm
from campaign.core.merging import Edit
from campaign.sessions.models import PlaySession, SessionNote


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
