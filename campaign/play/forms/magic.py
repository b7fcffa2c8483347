from django import forms

from campaign.core.forms.fields import CountField
from campaign.play.actions.casting import Casting
from rules.harm import MOST_HP


class TargetsField(forms.Field):
    """Creatures' keys. A button that stands for a crowd sends them all, parted by spaces."""

    widget = forms.MultipleHiddenInput

    def to_python(self, value: list[str] | None) -> list[str]:
        return " ".join(value or ()).split()


class AimingForm(forms.Form):
    target = TargetsField(required=False)


class CastingForm(AimingForm):
    spell = forms.CharField(required=False, max_length=200)
    reversed = forms.BooleanField(required=False)
    drain = CountField(0, MOST_HP, required=False, label="Spell drain, in HP")

    @property
    def casting(self) -> Casting:
        data = self.cleaned_data
        return Casting(tuple(data["target"]), data["reversed"], data["drain"] or 0)
