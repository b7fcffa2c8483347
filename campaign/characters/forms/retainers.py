from django import forms

from campaign.characters.forms.making import RandomForm
from campaign.characters.models import Character
from campaign.characters.models.character import PAYDAYS
from campaign.core.forms.base import EditForm
from campaign.core.forms.fields import CountField, PriceField

TERMS = ("wage", "payday", "share")


class TermsForm(EditForm):
    wage = PriceField()

    class Meta:
        model = Character
        fields = [*TERMS, "morale"]


class HireForm(RandomForm):
    name = forms.CharField(max_length=60, required=False, help_text="Empty: any name.")
    wage = PriceField(initial=100)
    payday = forms.TypedChoiceField(label="Wage is for", choices=PAYDAYS, coerce=int, initial=1)
    share = CountField(0, 100, label="% of a share", initial=50)

    @property
    def terms(self) -> dict[str, int]:
        return {name: self.cleaned_data[name] for name in TERMS}
