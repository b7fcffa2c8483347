from typing import Any

from django import forms

from campaign.core.forms.base import offer
from campaign.core.forms.fields import CountField
from rules.abilities import ABILITIES
from rules.catalog import Catalog


class ScoresForm(forms.Form):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields |= {ability: CountField(1, 20, label=ability.upper()) for ability in ABILITIES}


class SwapForm(forms.Form):
    one = forms.ChoiceField(choices=ABILITIES)
    other = forms.ChoiceField(choices=ABILITIES)


class NameForm(forms.Form):
    name = forms.CharField(max_length=60, required=False)


class RandomForm(forms.Form):
    class_key = forms.ChoiceField(label="Class", required=False)
    level = CountField(0, 99, initial=1)

    def __init__(self, data: Any, catalog: Catalog, **kwargs: Any) -> None:
        super().__init__(data, **kwargs)
        classes = [(key, each.name) for key, each in catalog.classes.items()]
        offer(self, "class_key", [("", "Any"), *classes])
