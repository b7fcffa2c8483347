from django import forms

from campaign.characters.models import Character, Extra, Skill
from campaign.characters.models.extra import MOST_COUNT
from campaign.core.forms.base import EditForm
from campaign.core.forms.fields import CountField, LinesField, SignedField
from campaign.core.pictures import PictureField
from rules.level_table import MOST_XP
from rules.spells import HIGHEST_LEVEL


class ProfileForm(EditForm):
    name = forms.CharField(max_length=60)
    picture = PictureField(required=False, label="Portrait", help_text="Up to 10 MB.")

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


class SkillForm(EditForm):
    class Meta:
        model = Skill
        fields = ["name", "ability", "xp"]
        help_texts = {"ability": "Finesse skills use DEX."}


class SpellsForm(forms.Form):
    lines = LinesField(label="Paste spells, one a line")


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


class TextForm(forms.Form):
    value = forms.CharField(
        label="Text", max_length=2000, required=False, widget=forms.Textarea({"rows": 4})
    )
