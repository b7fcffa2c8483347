from collections.abc import Callable
from typing import Any

from django import forms

from campaign.core.forms.base import offer
from campaign.core.records import Records
from campaign.tabletop.forms import DaysField
from campaign.tabletop.models import Creature
from rules.care import Regimen
from rules.time import DAY

HIRED = "hired"
HAS_LEFT = {"invalid_choice": "One of those ticked has left the party. Check the list."}
# Later apps add who will not be resting, by key. The GM has the last word.
KEPT_BUSY: list[Callable[[Records], list[str]]] = []


class DowntimeForm(forms.Form):
    span = DaysField(label="Days, or weeks", required=False)
    quick = DaysField(required=False)
    # In place of a span, since how long it takes depends on the healers.
    until_mended = forms.BooleanField(required=False)
    busy = forms.MultipleChoiceField(required=False, error_messages=HAS_LEFT)
    hungry = forms.MultipleChoiceField(required=False, error_messages=HAS_LEFT)

    def __init__(
        self, data: Any, party: list[Creature], patients: list[Creature], healers: list[Creature]
    ) -> None:
        super().__init__(data)
        self.party, names = party, [(each.key, each.name) for each in party]
        for name in ("busy", "hungry"):
            offer(self, name, names)
        for patient in patients:
            others = [(each.key, each.name) for each in healers if each != patient]
            self.fields[f"healer-{patient.key}"] = forms.ChoiceField(
                required=False,
                choices=[("", "Nobody"), *others, (HIRED, "A hired healer")],
                error_messages={"invalid_choice": "A healer must be able to cast a healing spell."},
                widget=forms.Select({"aria-label": f"{patient}'s healer"}),
            )

    def clean(self) -> None:
        data = self.cleaned_data
        if data["until_mended"]:
            data["span"] = None
            return
        data["span"] = span = data.get("quick") or data.get("span")
        if "span" not in self.errors and (not span or span % DAY):
            self.add_error("span", "Give whole days or weeks, such as 10 or 3 weeks.")

    def rows(self) -> list[dict[str, object]]:
        return [
            {
                "creature": each,
                "busy": each.key in (self["busy"].value() or ()),
                "hungry": each.key in (self["hungry"].value() or ()),
                "healer": self[name] if (name := f"healer-{each.key}") in self.fields else None,
            }
            for each in self.party
        ]

    @property
    def regimen(self) -> Regimen:
        data = self.cleaned_data
        chosen = {each.key: data.get(f"healer-{each.key}") for each in self.party}
        healers = {
            key: "" if healer == HIRED else healer for key, healer in chosen.items() if healer
        }
        return Regimen(tuple(data["busy"]), tuple(data["hungry"]), healers)
