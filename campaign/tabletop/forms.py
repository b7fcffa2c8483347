from typing import Any

from django import forms

from campaign.core.forms.base import ChangesOnly, offer
from campaign.core.forms.fields import SignedField, SpanField
from campaign.tabletop.models import Creature
from campaign.tabletop.models.condition import LEAVES
from rules.effects import CONDITIONS, MODIFIED, Effect
from rules.time import DAY, read_span
from rules.typed import capitalized
from rules.wounds import LOCATIONS, WEEKS_TO_RECOVER


class TargetsForm(forms.Form):
    """The start of any form that acts on one creature or several."""

    who = forms.MultipleChoiceField(
        widget=forms.CheckboxSelectMultiple,
        error_messages={
            "required": "Pick at least one.",
            "invalid_choice": "One of those picked is no longer here. Pick again.",
        },
    )

    def __init__(self, data: Any, among: list[Creature], **kwargs: Any) -> None:
        super().__init__(data, **kwargs)
        offer(self, "who", [(each.key, each.name) for each in among])

    def clean_who(self) -> list[str]:
        return list(dict.fromkeys(self.cleaned_data["who"]))


class ConditionForm(TargetsForm):
    stock = forms.ChoiceField(choices=[(name, name) for name in CONDITIONS], required=False)
    name = forms.CharField(max_length=80, required=False, label="Or name your own")
    span = SpanField(required=False, label="Lasts", help_text="Empty: until removed.")
    leaves = forms.ChoiceField(choices=LEAVES, required=False, label="Leaves them")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for what, label in MODIFIED.items():
            self.fields[what] = SignedField(label=capitalized(label))

    def clean(self) -> None:
        data = self.cleaned_data
        if not data.get("stock") and data.get("name") == "":
            self.add_error("name", "Pick a condition, or name one.")

    def modifiers(self) -> list[forms.BoundField]:
        return [self[what] for what in MODIFIED]

    @property
    def effect(self) -> Effect:
        data = self.cleaned_data
        return Effect(data["stock"] or data["name"], **{what: data[what] for what in MODIFIED})

    @property
    def hindrance(self) -> str:
        return self.cleaned_data["leaves"] or CONDITIONS.get(self.effect.name.capitalize(), "")


class DaysField(SpanField):
    """A span where a bare number means days."""

    example = "12"

    @staticmethod
    def read(text: str) -> int:
        return read_span(f"{text} days" if text.isdecimal() else text)

    def prepare_value(self, value: Any) -> Any:
        whole_days = isinstance(value, int) and value % DAY == 0
        return value // DAY if whole_days else super().prepare_value(value)


class WoundForm(forms.Form):
    result = forms.ChoiceField(
        label="Kind",
        required=False,
        choices=[*((row.value, row.value) for row in reversed(WEEKS_TO_RECOVER)), ("", "Other")],
        initial="Broken Bone",
    )
    location = forms.ChoiceField(
        required=False, choices=[("", "Anywhere"), *((at, at.capitalize()) for at in LOCATIONS)]
    )
    span = DaysField(required=False, label="Days left", help_text="Empty: it never heals.")
    name = forms.CharField(max_length=80, required=False, help_text="Empty: from kind and place.")
    penalty = SignedField(limit=20, help_text="Empty: as the table has it.")

    def clean_penalty(self) -> int | None:
        penalty: int = self.cleaned_data["penalty"]
        return -abs(penalty) if self.data.get("penalty", "").strip() else None


class TimerForm(forms.Form):
    label = forms.CharField(
        max_length=80, label="What", widget=forms.TextInput({"autofocus": True})
    )
    span = SpanField(label="Due in")
    repeats = forms.BooleanField(required=False, label="Start again each time it is up")
    secret = forms.BooleanField(required=False, label="Secret from the players")


class TimeLeftForm(ChangesOnly, forms.Form):
    span = SpanField(label="Time left")
    every = SpanField(required=False, label="Then repeats every", help_text="Empty: it rings once.")
    secret = forms.BooleanField(required=False, label="Secret from the players")

    def clean_every(self) -> int:
        return self.cleaned_data["every"] or 0
