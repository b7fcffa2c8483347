from typing import Any

from django import forms

from campaign.core.forms.fields import SignedField
from rules.figures import WORDS


class OverrideForm(forms.Form):
    value = SignedField(limit=9999, label="Set by hand to", help_text="Empty: follow the rules.")

    def __init__(self, data: Any, name: str) -> None:
        super().__init__(data)
        if words := WORDS.get(name):
            self.fields["value"] = forms.TypedChoiceField(
                label="Set by hand to",
                choices=[("", "Follow the rules"), *words.items()],
                coerce=int,
                required=False,
            )

    def clean_value(self) -> int | None:
        return self.cleaned_data["value"] if self.data.get("value", "").strip() else None
