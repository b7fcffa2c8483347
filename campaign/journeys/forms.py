from typing import Any

from django import forms

from campaign.core.forms.base import ChangesOnly
from campaign.core.forms.fields import CountField
from campaign.journeys.models import Expedition
from campaign.tabletop.forms import TargetsForm
from rules.travel import TERRAINS, Terrain


class TravelForm(forms.Form):
    terrain = forms.ChoiceField(choices={name: name for name in TERRAINS}, required=False)
    camps_safely = forms.BooleanField(required=False)


class ApartForm(TargetsForm):
    name = forms.CharField(max_length=40, label="Call them")
    hidden = forms.BooleanField(required=False, label="Hide their HP and log from the others")


class TerrainsForm(ChangesOnly, forms.Form):
    COLUMNS = {
        "percent_of_pace": ("% of pace", 1000),
        "lost": ("lost", 6),
        "encounter": ("encounter", 6),
    }

    def __init__(self, data: Any, expedition: Expedition) -> None:
        super().__init__(data)
        for name in TERRAINS:
            for column, (label, most) in self.COLUMNS.items():
                now = getattr(expedition.figures(name), column)
                self.fields[f"{name}-{column}"] = CountField(
                    0, most, label=f"{name.capitalize()}: {label}", initial=now
                )
        self.remember_initial()

    @property
    def terrains(self) -> dict[str, Terrain]:
        changed = dict.fromkeys(field.partition("-")[0] for field in self.changed_data)
        return {
            name: Terrain(*(self.cleaned_data[f"{name}-{column}"] for column in self.COLUMNS))
            for name in changed
        }
