from django import forms

from campaign.core.forms.fields import CountField, DiceField
from campaign.play.actions.fates import FATES
from campaign.tabletop.forms import TargetsForm
from rules.notation import read_dice

WAYS = {"damage": "Damage", "critical": "Critical", "heal": "Heal"}
DAMAGE_DICE = (2, 3, 4, 6, 8, 10, 12)


class HitPointsForm(TargetsForm):
    way = forms.ChoiceField(choices=WAYS, initial="damage")
    bonus = forms.TypedChoiceField(
        choices=[(sides, f"+{sides}") for sides in DAMAGE_DICE],
        coerce=int,
        empty_value=6,  # type: ignore[arg-type]
        initial=6,
        required=False,
    )
    pad = forms.IntegerField(required=False, min_value=1, max_value=99)
    amount = DiceField(required=False, label="Amount")
    magical = forms.BooleanField(required=False, initial=True, label="Magic: treats a Fatal Wound")

    def clean(self) -> None:
        data = self.cleaned_data
        if data.get("pad"):
            # A tap on the pad wins over anything half-typed beside it.
            self.errors.pop("amount", None)
            data["amount"] = str(data["pad"])
        elif "amount" in data and not data["amount"]:
            self.add_error("amount", "Tap a number, or type an amount.")
        elif "amount" in data and read_dice(data["amount"]).bounds[1] < 1:
            self.add_error("amount", "The amount must be at least 1. Pick Damage or Heal above.")


class FateForm(forms.Form):
    fate = forms.ChoiceField(choices={fate: fate for fate in FATES})


class DeathForm(forms.Form):
    cause = forms.CharField(
        max_length=200, required=False, widget=forms.TextInput({"autofocus": True})
    )
    body_destroyed = forms.BooleanField(required=False, label="The body is destroyed")


class FallForm(TargetsForm):
    feet = CountField(1, 100_000, initial=10)
    total = CountField(0, 120, required=False, label="Real dice: total")
    sixes = CountField(0, 20, required=False, label="How many 6s")

    @property
    def typed(self) -> tuple[int, int] | None:
        data = self.cleaned_data
        return None if data["total"] is None else (data["total"], data["sixes"] or 0)
