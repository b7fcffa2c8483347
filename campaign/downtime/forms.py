from typing import Any

from django import forms

from campaign.core.folding import fold
from campaign.core.forms.base import EditForm, offer
from campaign.core.forms.fields import CountField, LinesField, refusals_as_errors
from campaign.downtime.models import Event
from campaign.tabletop.forms import DaysField, TargetsForm
from campaign.tabletop.models import Creature
from rules.almanac import Almanac, Date, read_months
from rules.care import Regimen
from rules.level_table import MOST_XP
from rules.refusal import Refusal
from rules.time import DAY
from rules.treasure import read_hoard

HIRED = "hired"


class DowntimeForm(forms.Form):
    span = DaysField(label="Days, or weeks", required=False)
    quick = DaysField(required=False)
    busy = forms.MultipleChoiceField(required=False)
    hungry = forms.MultipleChoiceField(required=False)

    def __init__(self, data: Any, party: list[Creature], patients: list[Creature]) -> None:
        super().__init__(data)
        self.party, names = party, [(each.key, each.name) for each in party]
        for name in ("busy", "hungry"):
            offer(self, name, names)
        for patient in patients:
            others = [pair for pair in names if pair[0] != patient.key]
            self.fields[f"healer-{patient.key}"] = forms.ChoiceField(
                required=False,
                choices=[("", "Nobody"), *others, (HIRED, "A hired healer")],
                widget=forms.Select({"aria-label": f"{patient}'s healer"}),
            )

    def clean(self) -> None:
        data = self.cleaned_data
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


class CureForm(forms.Form):
    hit_dice = CountField(1, 100, initial=1, label="HD of the creature that caused it")
    payer = forms.ChoiceField(required=False, label="Who pays, at 50 gp for each HD")


class TreasureForm(TargetsForm):
    what = forms.CharField(max_length=200, required=False, label="Where from")
    lines = LinesField(
        label="One thing a line",
        help_text="Such as: 1,200 sp · Ruby, 500 gp · 3 garnets, 50 gp each · Long bow",
    )
    field_order = ["lines", "what", "who"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["who"].label = "Who was there"
        self.fields["lines"].widget.attrs["autofocus"] = True

    def clean_lines(self) -> list[str]:
        lines: list[str] = self.cleaned_data["lines"]
        with refusals_as_errors():
            read_hoard(lines)
        return lines


class ShareForm(TargetsForm):
    spoils = forms.MultipleChoiceField(required=False, widget=forms.CheckboxSelectMultiple)
    whole_stash = forms.BooleanField(required=False, label="Share the stash's other coins too")
    field_order = ["spoils", "who"]

    def clean_spoils(self) -> list[str]:
        return list(dict.fromkeys(self.cleaned_data["spoils"]))


class AwardForm(TargetsForm):
    xp = CountField(1, MOST_XP, label="XP each")
    reason = forms.CharField(max_length=200)
    bonus = forms.BooleanField(required=False, initial=True, label="Add prime requisite bonuses")


class CalendarForm(forms.Form):
    months = LinesField(label="Months, one a line", help_text="A name and its days: Thaw, 30")
    day = CountField(1, 400, label="Today is day")
    month = forms.CharField(max_length=80, label="Of month", help_text="Its name or number.")
    year = CountField(0, 1_000_000)

    def almanac(self, today: int) -> Almanac:
        data = self.cleaned_data
        almanac, month = Almanac(read_months(data["months"])), fold(data["month"])
        for index, (name, _) in enumerate(almanac.months):
            if month in (fold(name), str(index + 1)):
                return almanac.with_day(today, Date(data["year"], index, data["day"]))
        raise Refusal(f"“{data['month']}” is not one of those months.")


class EventForm(EditForm):
    class Meta:
        model = Event
        fields = ["name", "day", "secret"]
        labels = {"day": "On the campaign's day number"}
