from django import forms

from campaign.core.forms.fields import SignedField


class OverrideForm(forms.Form):
    value = SignedField(limit=9999, label="Set by hand to", help_text="Empty: follow the rules.")

    def clean_value(self) -> int | None:
        return self.cleaned_data["value"] if self.data.get("value", "").strip() else None
