"""Editors for a campaign's own classes, gear and spells. Each starts from an existing entry."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from django import forms

from campaign.core.forms.base import offer
from campaign.core.forms.fields import (
    CountField,
    DiceField,
    PriceField,
    SpanField,
    refusals_as_errors,
)
from campaign.core.forms.pastes import PasteBox, PasteField
from rules import spells
from rules.abilities import ABILITIES
from rules.catalog import Entry
from rules.classes import ALIGNMENTS, CharacterClass, usual_bonuses
from rules.gear import KINDS, TRAITS, WEAPON_RULES, Gear, shipped_gear
from rules.level_table import COLUMNS, write_levels
from rules.options import Ruleset
from rules.spell_effects import read_effects
from rules.spells import Spell
from rules.typed import plain


def _ticks(choices: Mapping[str, str], label: str) -> forms.Field:
    return forms.MultipleChoiceField(
        choices=choices, label=label, required=False, widget=forms.CheckboxSelectMultiple
    )


def _switch(label: str) -> forms.Field:
    return forms.BooleanField(required=False, label=label)


def _description() -> forms.Field:
    return forms.CharField(max_length=4000, required=False, widget=forms.Textarea({"rows": 3}))


class LevelsField(PasteField):
    kind = "levels"
    widget = PasteBox({"rows": 8, "class": "figures", "wrap": "off"})

    def prepare_value(self, value: Any) -> Any:
        return write_levels(value) if isinstance(value, tuple) else value


class EffectsField(forms.CharField):
    def __init__(self, **kwargs: Any) -> None:
        widget = forms.Textarea({"rows": 4, "spellcheck": "false"})
        super().__init__(max_length=4000, required=False, widget=widget, **kwargs)

    def clean(self, value: Any) -> str:
        text: str = super().clean(value)
        with refusals_as_errors():
            read_effects(text, "A spell")
        return text


class EntryForm(forms.Form):
    name = forms.CharField(max_length=30, help_text="A shipped name replaces the shipped entry.")

    def __init__(self, data: Any, source: Entry) -> None:
        super().__init__(data, initial=vars(source).copy())
        self.source = source

    def values(self) -> dict[str, Any]:
        return {k: tuple(v) if isinstance(v, list) else v for k, v in self.cleaned_data.items()}

    @property
    def entry(self) -> Entry:
        return replace(self.source, **self.values())


class ClassForm(EntryForm):
    hit_die = CountField(2, 20, label="Sides on the hit die")
    alignment = forms.ChoiceField(choices={"": "Any"} | {a: a for a in ALIGNMENTS}, required=False)
    weapons = forms.ChoiceField(choices={key: rule[0] for key, rule in WEAPON_RULES.items()})
    heaviest_armor = CountField(0, 99, label="Heaviest armor, in DEF")
    house_mastery = CountField(0, 99, label="Weapons mastered (house)", help_text="0: all.")
    book_mastery = CountField(0, 99, label="Weapons mastered (book)")
    shield = _switch("May use a shield")
    demihuman = _switch("Demihuman")
    small = _switch("Small")
    thief_skills = _switch("Thief skills")
    turns_undead = _switch("Turns undead")
    spell_book = _switch("Keeps a spell book")
    bonus_spells = _switch("INT adds starting spells")
    spell_lists = _ticks(spells.LISTS, "Spell lists")
    prime = _ticks({ability: ability.upper() for ability in ABILITIES}, "Prime requisites")
    levels = LevelsField(
        help_text=f"A table with headings, or one a line: {COLUMNS}, then any spell slots."
    )
    description = _description()

    def __init__(self, data: Any, source: CharacterClass) -> None:
        super().__init__(data, source)
        for ability in ABILITIES:
            least = source.minimums.get(ability)
            label = f"Least {ability.upper()}"
            self.fields[ability] = CountField(3, 18, required=False, label=label, initial=least)

    def clean(self) -> None:
        table, sides = self.cleaned_data.get("levels"), self.cleaned_data.get("hit_die")
        if table and sides and table.hit_die not in (None, sides):
            self.add_error("hit_die", f"The table of levels rolls a d{table.hit_die}.")

    def values(self) -> dict[str, Any]:
        values = super().values()
        values["levels"] = values["levels"].levels
        values["minimums"] = {a: least for a in ABILITIES if (least := values.pop(a))}
        if set(values["prime"]) != set(self.initial["prime"]):
            values["xp_bonuses"] = usual_bonuses(values["prime"])
        return values


class GearForm(EntryForm):
    kind = forms.ChoiceField(choices=KINDS)
    price = PriceField()
    weight = CountField(0, 100_000, label="Weight in cn")
    bundle = CountField(1, 1000, label="Sold in bundles of")
    defense = CountField(0, 30, label="DEF")
    damage = DiceField(required=False)
    ranges = forms.CharField(max_length=30, required=False)
    ammunition = forms.CharField(max_length=30, required=False, help_text="Such as Arrow.")
    like = forms.ChoiceField(
        required=False, label="Counts as", help_text="For light, fuel, food and ammunition."
    )
    burns = CountField(
        0, 1000, required=False, label="Turns of light", help_text="0: as what it counts as."
    )
    traits = _ticks(TRAITS, "A weapon is")

    def __init__(self, data: Any, source: Gear) -> None:
        super().__init__(data, source)
        listed = {key: key for key in (*shipped_gear(Ruleset()), source.like) if key}
        offer(self, "like", {"": "Nothing on the list"} | listed)

    def values(self) -> dict[str, Any]:
        return super().values() | {
            "damage": self.cleaned_data["damage"] or "",
            "burns": self.cleaned_data["burns"] or 0,
        }


class SpellForm(EntryForm):
    spell_list = forms.ChoiceField(choices=spells.LISTS, label="List")
    level = CountField(1, spells.HIGHEST_LEVEL)
    range = forms.CharField(max_length=40, required=False)
    lasts = forms.CharField(max_length=40, required=False, help_text="6 turns, or 4d4 rounds.")
    per_level = forms.CharField(max_length=40, required=False, label="And for each level")
    heals = DiceField(required=False)
    reversible = _switch("Reversible")
    description = _description()
    aim = forms.ChoiceField(choices=spells.AIMS, required=False, label="Cast on")
    effects = EffectsField(
        help_text="As in a house rule: [each target saves vs spells; fail: held until the spell "
        'ends]. To have your say first, start with a line such as Offer the GM "Hold {targets}?"'
    )
    reversed_effects = EffectsField(label="Effects when reversed")

    def clean_lasts(self) -> str:
        if timed := spells.TIMED.fullmatch(plain(self.cleaned_data["lasts"])):
            DiceField().to_python(timed[1])
        return str(self.cleaned_data["lasts"])

    def clean_per_level(self) -> str:
        SpanField().to_python(self.cleaned_data["per_level"])
        return str(self.cleaned_data["per_level"])

    def values(self) -> dict[str, Any]:
        return super().values() | {"heals": self.cleaned_data["heals"] or "", "borrowed_from": ""}


EDITORS: dict[type, Any] = {CharacterClass: ClassForm, Gear: GearForm, Spell: SpellForm}
