from typing import Any

from django import forms

from campaign.core.forms.base import EditForm
from campaign.core.forms.fields import CountField
from campaign.tabletop.forms import DaysField, TargetsForm
from campaign.town.models import LONGEST_ORDER, LONGEST_RUMOR, MOST_SEGMENTS, FactionClock, Rumor
from rules.rumors import read_rumor

LONGEST_ANSWER = 2000


class OrderForm(forms.Form):
    text = forms.CharField(
        max_length=LONGEST_ORDER,
        label="In your own words",
        widget=forms.Textarea({"rows": 3, "placeholder": "Such as: I sell the ring"}),
        error_messages={"required": "Say what they do."},
    )
    private = forms.BooleanField(required=False, label="For the GM alone")


class AnswerForm(forms.Form):
    text = forms.CharField(max_length=LONGEST_ANSWER, required=False, label="The answer")
    private = forms.BooleanField(required=False)
    called_off = forms.BooleanField(required=False)


class RumorForm(EditForm):
    class Meta:
        model = Rumor
        fields = ["text", "truth", "secrets"]
        help_texts = {"text": "Those who hear it read this, and nothing below it."}

    @property
    def as_new(self) -> dict[str, Any]:
        """One pasted from a module may still have its (F), which its hearers must not read."""
        data = self.cleaned_data
        read = read_rumor(data["text"])
        secrets = f"{data['secrets']}\n{read.note}".strip()[:LONGEST_RUMOR]
        return {"text": read.text, "truth": data["truth"] or read.truth, "secrets": secrets}


class TellForm(TargetsForm):
    source = forms.CharField(
        max_length=100, required=False, label="Heard from", help_text="They read this too."
    )


class ClockForm(EditForm):
    segments = CountField(1, MOST_SEGMENTS, initial=6)
    filled = CountField(0, MOST_SEGMENTS, required=False, label="Filled so far")
    every = DaysField(
        required=False,
        label="Ticks by itself every",
        help_text="Days, or a span such as 2 weeks. Empty: only when you tick it.",
    )

    class Meta:
        model = FactionClock
        fields = ["name", "segments", "filled", "every"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["every"].widget.attrs["placeholder"] = ""

    def clean_filled(self) -> int:
        return self.cleaned_data["filled"] or 0
