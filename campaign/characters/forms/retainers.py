from typing import Any

from django import forms

from campaign.characters.forms.making import RandomForm
from campaign.characters.models import Character
from campaign.characters.models.character import PAYDAYS
from campaign.characters.party import living
from campaign.core.forms.base import EditForm, offer
from campaign.core.forms.fields import CountField, PriceField
from campaign.core.records import Records

TERMS = ("wage", "payday", "share")


class TermsForm(EditForm):
    class Meta:
        model = Character
        fields = [*TERMS, "morale"]
        labels = {"payday": "Wage is for"}


class EmployerForm(forms.Form):
    to = forms.ChoiceField(label="Employer")

    def __init__(self, data: Any, records: Records, retainer: Character) -> None:
        super().__init__(data)
        others = [each for each in living(records) if each not in (retainer, retainer.employer)]
        offer(self, "to", [(each.creature.key, str(each)) for each in others if not each.employer])


class HireForm(RandomForm):
    name = forms.CharField(max_length=60, required=False, help_text="Empty: any name.")
    wage = PriceField(initial=100)
    payday = forms.TypedChoiceField(label="Wage is for", choices=PAYDAYS, coerce=int, initial=1)
    share = CountField(0, 100, label="% of a share", initial=50)

    @property
    def terms(self) -> dict[str, int]:
        return {name: self.cleaned_data[name] for name in TERMS}
