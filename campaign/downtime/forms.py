from typing import Any

from django import forms

from campaign.core.folding import fold
from campaign.core.forms.base import EditForm
from campaign.core.forms.fields import CountField
from campaign.core.forms.pastes import Paste, PasteField
from campaign.downtime.models import Event
from campaign.tabletop.forms import TargetsForm
from rules.almanac import Almanac, Date
from rules.level_table import MOST_XP
from rules.refusal import Refusal
from rules.treasure_types import Find


class CureForm(forms.Form):
    hit_dice = CountField(1, 100, initial=1, label="HD of the creature that caused it")
    payer = forms.ChoiceField(required=False, label="Who pays, at 50 gp for each HD")


class HoardField(PasteField):
    """The action reads it again, with dice for whatever has to be rolled."""

    kind = "hoard"

    def keep(self, found: Find, paste: Paste) -> Paste:
        return paste


class MonthsField(PasteField):
    kind = "months"


class TreasureForm(TargetsForm):
    what = forms.CharField(max_length=200, required=False, label="Where from")
    lines = HoardField(
        label="What was found",
        help_text="Such as: 1,200 sp · 2d10 gp · Treasure type C · 3 garnets, 50 gp each "
        "· Ring (really cursed ring)",
    )
    field_order = ["lines", "what", "who"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["who"].label = "Who was there"


class ShareForm(TargetsForm):
    spoils = forms.MultipleChoiceField(
        required=False,
        widget=forms.CheckboxSelectMultiple,
        error_messages={"invalid_choice": "Some of that has been shared out already."},
    )
    whole_stash = forms.BooleanField(required=False, label="Share the stash's other coins too")
    evenly = forms.BooleanField(required=False, label="Even those who were not there")
    field_order = ["spoils", "who", "evenly"]

    def clean_spoils(self) -> list[str]:
        return list(dict.fromkeys(self.cleaned_data["spoils"]))

    @property
    def options(self) -> dict[str, bool]:
        return {name: self.cleaned_data[name] for name in ("whole_stash", "evenly")}


class AwardForm(TargetsForm):
    xp = CountField(1, MOST_XP, label="XP each")
    reason = forms.CharField(max_length=200)
    bonus = forms.BooleanField(required=False, initial=True, label="Add prime requisite bonuses")


class CalendarForm(forms.Form):
    months = MonthsField(label="Months, one a line", help_text="A name and its days: Thaw, 30")
    day = CountField(1, 400, label="Today is day")
    month = forms.CharField(max_length=80, label="Of month", help_text="Its name or number.")
    year = CountField(0, 1_000_000)

    def almanac(self, today: int) -> Almanac:
        data = self.cleaned_data
        almanac, month = Almanac(data["months"]), fold(data["month"])
        for index, (name, _) in enumerate(almanac.months):
            if month in (fold(name), str(index + 1)):
                return almanac.with_day(today, Date(data["year"], index, data["day"]))
        raise Refusal(f"“{data['month']}” is not one of those months.")


class EventForm(EditForm):
    class Meta:
        model = Event
        fields = ["name", "day", "secret", "every", "unit"]
        labels = {"day": "On the campaign's day number", "unit": "Counted in"}
        help_texts = {"every": "Empty: it happens once."}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["unit"].required = False

    def clean_unit(self) -> str:
        return str(self.cleaned_data["unit"] or self.instance.unit)
