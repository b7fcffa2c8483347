from typing import Any

from django import forms

from campaign.core.forms.fields import CountField
from campaign.tabletop.forms import TargetsForm
from rules.house.reading import read_rule
from rules.house.rule import Unreadable
from rules.notation import MOST_SIDES


class DiceForm(forms.Form):
    dice = forms.CharField(max_length=200)


class ChanceForm(forms.Form):
    chances = CountField(1, MOST_SIDES)
    sides = CountField(2, MOST_SIDES, label="In")


class BracketsForm(TargetsForm):
    words = forms.CharField(
        max_length=500, label="What happens", widget=forms.Textarea({"rows": 2})
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        who = self.fields["who"]
        who.required, who.help_text = False, "It is done for each. With nobody, it is done once."

    def clean_words(self) -> str:
        words = " ".join(self.cleaned_data["words"].split()).strip("[]")
        try:
            read_rule(f"[{words}]")
        except Unreadable as fault:
            raise forms.ValidationError(fault.reason) from None
        return words
