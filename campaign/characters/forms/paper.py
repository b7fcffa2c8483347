from typing import Any

from django import forms

from campaign.characters.forms.pastes import GearField, SpellsField, read_against
from campaign.characters.sheets import catalog_of
from campaign.core.forms.base import offer
from campaign.core.forms.fields import CoinsField, CountField
from campaign.core.records import Records
from rules.abilities import ABILITIES
from rules.blueprint import Paper
from rules.harm import MOST_HP
from rules.level_table import MOST_XP
from rules.saves import CATEGORIES

FROM_THE_TABLE = {"thac0": "THAC0"} | {f"save_{key}": key.capitalize() for key in CATEGORIES}


class PaperForm(forms.Form):
    name = forms.CharField(max_length=60, widget=forms.TextInput({"autofocus": True}))
    class_key = forms.ChoiceField(label="Class", initial="fighter")
    level = CountField(0, 99, initial=1)
    hp = forms.IntegerField(
        label="Current HP", required=False, min_value=-MOST_HP, max_value=MOST_HP
    )
    max_hp = CountField(1, MOST_HP, label="Maximum HP")
    xp = CountField(0, MOST_XP, label="XP", required=False)
    coins = CoinsField(required=False)
    armor = forms.ChoiceField(required=False)
    shield = forms.BooleanField(required=False)
    helm = forms.BooleanField(required=False)
    player = forms.ChoiceField(required=False)
    gear = GearField(required=False, help_text="One a line, such as 6 torches.")
    spells = SpellsField(required=False, label="Spell book", help_text="One a line.")

    def __init__(self, data: Any, records: Records, **kwargs: Any) -> None:
        super().__init__(data, **kwargs)
        catalog = catalog_of(records)
        self.classes = catalog.classes
        read_against(self, records, self["class_key"].value() or "")
        armor = [gear.name for gear in catalog.gear.values() if gear.kind == "armor"]
        offer(self, "class_key", [(key, each.name) for key, each in self.classes.items()])
        offer(self, "armor", [("", "None"), *((name, name) for name in armor)])
        offer(self, "player", [("", "Nobody yet"), *((s.key, s.name) for s in records.players)])
        fields = self.fields
        fields["hp"].widget.attrs["placeholder"] = "Full"
        for ability in ABILITIES:
            fields[ability] = CountField(1, 99, label=ability.upper())
        for name, label in FROM_THE_TABLE.items():
            fields[name] = forms.IntegerField(
                label=label, required=False, min_value=-99, max_value=99
            )
        for name, value in self.table().items():
            fields[name].widget.attrs["placeholder"] = value

    def table(self) -> dict[str, int]:
        """THAC0 and saves for the class and level typed so far."""
        chosen = self.classes.get(self["class_key"].value()) or self.classes["fighter"]
        level, xp = (self._number(name) for name in ("level", "xp"))
        numbers = (chosen.thac0(level, xp), *chosen.at(level).saves)
        return dict(zip(FROM_THE_TABLE, numbers, strict=True))

    def _number(self, name: str) -> int:
        try:
            return int(self.fields[name].clean(self[name].value()) or 0)
        except forms.ValidationError:
            return 0

    def score_fields(self) -> list[forms.BoundField]:
        return [self[ability] for ability in ABILITIES]

    def table_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in FROM_THE_TABLE]

    def clean(self) -> None:
        hp, most = self.cleaned_data.get("hp"), self.cleaned_data.get("max_hp")
        if hp is not None and most is not None and hp > most:
            self.add_error("hp", f"That is more than the maximum of {most}.")

    @property
    def paper(self) -> Paper:
        data = self.cleaned_data
        worn = (data["armor"], data["shield"] and "Shield", data["helm"] and "Helm")
        table_xp = self.classes[data["class_key"]].at(data["level"]).xp
        return Paper(
            data["name"],
            data["class_key"],
            data["level"],
            {ability: data[ability] for ability in ABILITIES},
            data["max_hp"] if data["hp"] is None else data["hp"],
            data["max_hp"],
            table_xp if data["xp"] is None else data["xp"],
            data["coins"] or {},
            tuple(filter(None, worn)),
            {name: data[name] for name, n in self.table().items() if data[name] not in (None, n)},
            tuple(data["gear"] or ()),
            tuple(data["spells"] or ()),
        )
