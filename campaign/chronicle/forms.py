from typing import Any

from django import forms
from django.db.models import Q, QuerySet

from campaign.characters.models import Character
from campaign.chronicle.search import MOST_TERMS
from campaign.core.access import Visit
from campaign.core.folding import fold
from campaign.core.forms.base import EditForm, offer
from campaign.core.merging import Edit
from campaign.core.models import Entry
from campaign.core.models.ruling import Ruling
from campaign.core.models.searchable import matching
from campaign.screens.topics import TOPICS
from campaign.sessions.models import PlaySession, SessionNote, sessions_seen_by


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


class RulingForm(EditForm):
    class Meta:
        model = Ruling
        fields = ["text", "made_on", "secret"]
        widgets = {"made_on": forms.DateInput({"type": "date"}, "%Y-%m-%d")}


class FilterForm(forms.Form):
    session = forms.ChoiceField(required=False)
    character = forms.ChoiceField(required=False)
    kind = forms.ChoiceField(
        required=False, choices={"": "Every kind"} | {name: name for name in TOPICS}
    )
    q = forms.CharField(required=False, max_length=200, label="Words")
    before = forms.SlugField(required=False, widget=forms.HiddenInput)

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit.request.GET)
        self.seat = visit.seat
        sessions = (
            sessions_seen_by(self.seat).filter(started__isnull=False).values_list("key", "number")
        )
        party = [each for each in visit.records.all(Character) if not each.is_draft]
        offer(
            self,
            "session",
            [("", "Every session"), *((key, f"Session {n}") for key, n in sessions)],
        )
        offer(
            self,
            "character",
            [("", "Everyone"), *((each.creature.key, str(each)) for each in party)],
        )

    def entries(self) -> QuerySet[Entry]:
        data, entries = self.cleaned_data, Entry.objects.visible_to(self.seat)
        if data["session"]:
            entries = entries.filter(session_key=data["session"])
        if data["character"]:
            entries = entries.filter(about__contains=data["character"])
        if data["kind"]:
            starts = (("kind__startswith", start) for start in TOPICS[data["kind"]].split())
            entries = entries.filter(Q(*starts, _connector=Q.OR))
        return matching(entries, fold(data["q"]).split()[:MOST_TERMS], gm=self.seat.is_gm)
