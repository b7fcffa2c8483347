from django import forms

from campaign.core.forms.fields import CountField
from campaign.play.actions.casting import Casting
from rules.harm import MOST_HP


class CastingForm(forms.Form):
    target = forms.SlugField(required=False, max_length=20)
    spell = forms.CharField(required=False, max_length=200)
    reversed = forms.BooleanField(required=False)
    drain = CountField(0, MOST_HP, required=False, label="Spell drain, in HP")

    @property
    def casting(self) -> Casting:
        data = self.cleaned_data
        return Casting(data["target"], data["reversed"], data["drain"] or 0)
