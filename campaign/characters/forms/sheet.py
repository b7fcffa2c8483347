from typing import Any

from django import forms

from campaign.characters.forms.pastes import SpellsField
from campaign.characters.models import Character, Extra, ExtraValue, Skill
from campaign.characters.models.extra import MOST_COUNT
from campaign.core.forms.base import EditForm, offer
from campaign.core.forms.fields import CountField, SignedField
from campaign.core.pictures import MOST_MEGABYTES, PictureField
from rules.catalog import Catalog
from rules.level_table import MOST_XP
from rules.spells import HIGHEST_LEVEL


class ProfileForm(EditForm):
    name = forms.CharField(max_length=60)
    picture = PictureField(
        required=False, label="Portrait", help_text=f"Up to {MOST_MEGABYTES} MB."
    )

    field_order = ["name", "alignment", "languages", "picture"]

    class Meta:
        model = Character
        fields = ["alignment", "languages", "description", "notes"]
        help_texts = {"notes": "Only its player and the GM see these."}


class EpitaphForm(EditForm):
    class Meta:
        model = Character
        fields = ["epitaph"]


class XpForm(forms.Form):
    xp = CountField(-MOST_XP, MOST_XP, label="XP")
    reason = forms.CharField(max_length=200, required=False)
    bonus = forms.BooleanField(required=False, initial=True, label="Add the prime requisite bonus")


class ClassForm(forms.Form):
    class_key = forms.ChoiceField(label="Class")

    def __init__(self, data: Any, catalog: Catalog, current: str) -> None:
        super().__init__(data, initial={"class_key": current})
        classes = {current: catalog.character_class(current)} | catalog.classes
        offer(self, "class_key", [(key, each.name) for key, each in classes.items()])


class TrainForm(forms.Form):
    seen = CountField(0, 9999, required=False)


class SkillForm(EditForm):
    class Meta:
        model = Skill
        fields = ["name", "ability", "xp"]
        help_texts = {"ability": "Finesse skills use DEX."}


class SpellsForm(forms.Form):
    lines = SpellsField(label="Paste spells, one a line")


class SpellLevelForm(forms.Form):
    level = CountField(1, HIGHEST_LEVEL)


class ExtraForm(EditForm):
    is_counter = forms.TypedChoiceField(
        label="Kind", choices={"1": "A counter", "0": "A text field"}, coerce=lambda n: n == "1"
    )
    everyone = forms.BooleanField(required=False, initial=True, label="On every sheet")

    field_order = ["name", "is_counter"]

    class Meta:
        model = Extra
        fields = ["name", "start", "resets"]


class CountForm(forms.Form):
    value = SignedField(limit=MOST_COUNT)


class TextForm(EditForm):
    class Meta:
        model = ExtraValue
        fields = ["text"]

    def add_prefix(self, field_name: str) -> str:
        """A counter and a text are posted under one name."""
        return "value"
