from typing import Any

from django import forms

from campaign.core.forms.base import offer
from campaign.core.forms.fields import SignedField
from campaign.play.rolls import Ask
from campaign.play.trials import Adjustment
from campaign.tabletop.forms import TargetsForm
from campaign.tabletop.models import Wound
from rules.abilities import ABILITIES
from rules.saves import THREATS
from rules.typed import signed

ROLLS = {key: key for key in (*THREATS, *ABILITIES)}
NO_ABILITY = "none"


class AbilityField(forms.TypedChoiceField):
    """Which ability helps a save. None means the usual one, and "" means no ability."""

    def __init__(self) -> None:
        super().__init__(
            label="Save with",
            required=False,
            choices={"": "The usual ability", NO_ABILITY: "No ability"}
            | {ability: ability.upper() for ability in ABILITIES},
            coerce=lambda choice: "" if choice == NO_ABILITY else choice,
            empty_value=None,
        )


class AdjustmentForm(forms.Form):
    modifier = SignedField()
    wounds = forms.MultipleChoiceField(
        required=False, widget=forms.CheckboxSelectMultiple, label="Wounds that apply"
    )

    def __init__(self, data: Any, wounds: list[Wound], **kwargs: Any) -> None:
        super().__init__(data, **kwargs)
        choices = [(w.key, f"{w.name} {signed(w.penalty)}") for w in wounds if w.penalty]
        offer(self, "wounds", choices)

    @property
    def adjustment(self) -> Adjustment:
        return Adjustment(self.cleaned_data["modifier"], tuple(self.cleaned_data["wounds"]))


class RollForm(AdjustmentForm):
    ability = AbilityField()


class AskForm(TargetsForm):
    what = forms.ChoiceField(choices=ROLLS, error_messages={"required": "Pick a save or a check."})
    modifier = SignedField()
    ability = AbilityField()

    @property
    def ask(self) -> Ask:
        data = self.cleaned_data
        return Ask(data["what"], data["ability"], data["modifier"])
