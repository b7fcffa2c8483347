from dataclasses import replace
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.text import capfirst

from campaign.core.forms.base import ChangesOnly, EditForm
from campaign.core.forms.fields import CountField, DiceField, SignedField, SpanField
from campaign.fights.actions.attacks import AttackChoice
from campaign.fights.models import Fight
from campaign.npcs.files import MOST_BYTES
from campaign.play.forms.rolls import AdjustmentForm
from campaign.tabletop.forms import TargetsForm
from rules.attacks import RANGES
from rules.bands import ORDINARY_ATTACK, Band, defense_of_ac
from rules.hit_dice import HitDice
from rules.level_table import MOST_XP
from rules.monsters import Monster
from rules.notation import read_dice
from rules.options import Ruleset
from rules.refusal import Refusal
from rules.saves import THREATS
from rules.statblocks.figures import read_hit_dice, read_hp
from rules.typed import plain

SAVES = {key: threat.name.capitalize() for key, threat in THREATS.items()}
MARKS = {
    "name_known": "Players know the name",
    "numbers_known": "Players see HP, AC and morale",
    "hidden": "Hidden",
    "ally": "Allies",
    "cunning": "Cunning",
    "large": "Large",
}


class FightForm(EditForm):
    class Meta:
        model = Fight
        fields = ["name", "notes"]


class MarksForm(ChangesOnly, forms.Form):
    alias = forms.CharField(
        max_length=50, required=False, label="Players call them", help_text="Empty: by their looks."
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields |= {
            n: forms.BooleanField(label=text, required=False) for n, text in MARKS.items()
        }
        self.remember_initial()

    def marks(self) -> list[forms.BoundField]:
        return [self[name] for name in MARKS]


class FoesForm(MarksForm):
    """A name in the bestiary brings its figures. Any that are typed here win."""

    name = forms.CharField(max_length=60)
    count = DiceField(required=False, label="How many")
    hp = forms.CharField(max_length=1000, required=False, label="HP", help_text="Empty: rolled.")
    ac = SignedField(limit=40, label="AC")
    hd = forms.CharField(max_length=30, required=False, label="HD")
    damage = DiceField(required=False)
    morale = CountField(2, 12, required=False)
    text = forms.CharField(required=False, max_length=MOST_BYTES)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        unnamed = self.data.get("text", "").strip() and not self.data.get("name", "").strip()
        self.is_a_paste = "read" in self.data or bool(unnamed)
        self.fields["name"].required = not self.is_a_paste
        for name, example in {"count": "1", "ac": "", "damage": "1d6"}.items():
            self.fields[name].widget.attrs["placeholder"] = example

    def clean_hp(self) -> tuple[int, ...]:
        text = self.cleaned_data["hp"]
        if text and not read_hp(plain(text)):
            raise ValidationError("Type one number for all of them, or one each: 4, 6, 3.")
        return read_hp(plain(text))

    def clean_hd(self) -> HitDice | None:
        text = self.cleaned_data["hd"]
        if text and not read_hit_dice(plain(text)):
            raise ValidationError("Type hit dice such as 2, 1-1 or 3+1*.")
        return read_hit_dice(plain(text)) if text else None

    def band(self, known: Monster | None, rules: Ruleset, count: int, npc: str = "") -> Band:
        data = self.cleaned_data
        has_ac = self.data.get("ac", "").strip()
        if known is None and not (has_ac or data["hp"] or data["hd"]):
            name = data["name"]
            if npc:
                raise Refusal(f"{name} has no statistics yet. Give their HP and AC.")
            raise Refusal(f"The bestiary has no “{name}”. Give its HP and AC.")
        monster = known or Monster(data["name"])
        typed = {
            "hp": data["hp"],
            "hit_dice": data["hd"],
            "morale": data["morale"],
            "attacks": data["damage"] and (replace(ORDINARY_ATTACK, damage=data["damage"]),),
            "count": 1 if npc else count or len(data["hp"]),
        }
        monster = replace(monster, **{name: value for name, value in typed.items() if value})
        if has_ac:
            monster = replace(monster, defense=defense_of_ac(data["ac"], rules))
        return Band(monster, npc=npc, **self.marked)

    @property
    def marked(self) -> dict[str, Any]:
        return {name: self.cleaned_data[name] for name in ("alias", *MARKS)}


class AttackForm(AdjustmentForm):
    strike = forms.SlugField(max_length=40)
    target = forms.SlugField(max_length=20, required=False)
    backstab = forms.BooleanField(required=False)
    favored = forms.BooleanField(required=False)
    distance = forms.ChoiceField(choices={name: name for name in RANGES}, required=False)

    @property
    def choice(self) -> AttackChoice:
        data = self.cleaned_data
        options = (data["backstab"], data["favored"], data["distance"] or "medium")
        return AttackChoice(data["strike"], data["target"], *options, self.adjustment)


class HarmForm(TargetsForm):
    damage = DiceField(required=False)
    condition = forms.CharField(
        max_length=80,
        required=False,
        widget=forms.TextInput({"list": "conditions", "autocomplete": "off"}),
    )
    lasts = SpanField(required=False, help_text="Empty: until removed.")
    save = forms.ChoiceField(
        choices={"": "No save"} | SAVES, required=False, initial="", widget=forms.RadioSelect
    )
    success = forms.ChoiceField(
        choices={"half": "Half damage", "none": "No damage"},
        required=False,
        initial="half",
        widget=forms.RadioSelect,
    )
    modifier = SignedField(label="Modifier to the save")

    def clean_damage(self) -> str:
        damage: str = self.cleaned_data["damage"] or ""
        if damage and read_dice(damage).bounds[1] < 1:
            raise ValidationError("Damage must be at least 1.")
        return damage

    def clean(self) -> None:
        data = self.cleaned_data
        if data.get("condition") == data.get("damage") == "":
            self.add_error("damage", "Give some damage, a condition, or both.")
        elif data.get("condition") == "" and data.get("lasts"):
            self.add_error("condition", "Name the condition that lasts this long.")

    @property
    def terms(self) -> dict[str, Any]:
        data = self.cleaned_data
        return {
            "half": data["success"] != "none",
            "modifier": data["modifier"],
            "condition": capfirst(data["condition"]),
            "span": data["lasts"],
        }


class SavesForm(TargetsForm):
    threat = forms.ChoiceField(choices=SAVES)


class ModifierForm(forms.Form):
    modifier = SignedField(limit=12)


class EndForm(forms.Form):
    xp = CountField(0, MOST_XP, required=False, label="XP, to be shared out later")
