from django import forms
from django.db.models import Q, QuerySet

from campaign.characters.models import Character
from campaign.core.access import Visit
from campaign.core.folding import fold
from campaign.core.forms.base import offer
from campaign.core.models import Entry
from campaign.core.models.searchable import matching
from campaign.screens.panels.log_lines import IS_PREPARATION
from campaign.screens.topics import TOPICS
from campaign.search.search import MOST_TERMS
from campaign.sessions.models import sessions_seen_by

PREP = "Preparation"


class FilterForm(forms.Form):
    session = forms.ChoiceField(required=False)
    character = forms.ChoiceField(required=False)
    kind = forms.ChoiceField(
        required=False, choices={"": "Every kind"} | {name: name for name in (*TOPICS, PREP)}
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
        if data["kind"] == PREP:
            entries = entries.filter(IS_PREPARATION)
        elif data["kind"]:
            starts = (("kind__startswith", start) for start in TOPICS[data["kind"]].split())
            entries = entries.filter(Q(*starts, _connector=Q.OR))
        return matching(entries, fold(data["q"]).split()[:MOST_TERMS], gm=self.seat.is_gm)
