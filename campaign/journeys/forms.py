from typing import Any

from django import forms

from campaign.core.forms.base import ChangesOnly, EditForm
from campaign.core.forms.fields import CountField
from campaign.core.forms.pastes import Paste, PasteField
from campaign.journeys.models import Expedition, RandomTable
from campaign.tabletop.forms import TargetsForm
from rules.readers.tables.table import Table, write_table
from rules.travel import TERRAINS, Terrain


class TableField(PasteField):
    kind = "table"

    def keep(self, found: Table, paste: Paste) -> str:
        """Answers are not stored, so a table that needed one is written out plainly."""
        unaided, preview = Paste(paste.text).read(self.kind, self.setting)
        return paste.text if unaided == found and not preview.doubts else write_table(found)


class TableForm(EditForm):
    text = TableField(
        label="Results",
        help_text="One a line, with or without rolls such as 1-3. "
        "Amounts such as 2d4 are rolled, unless they are in quotes.",
    )

    class Meta:
        model = RandomTable
        fields = ["name", "text"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["text"].widget.attrs["rows"] = 8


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
