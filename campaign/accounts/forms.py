from typing import Any

from django import forms
from django.contrib.auth.forms import AuthenticationForm

from campaign.accounts.users import account_named
from campaign.core.forms.base import ChangesOnly
from campaign.core.models import Role
from rules.options import DEFAULT_PRESET, PRESETS


class SignInForm(AuthenticationForm):
    def clean_username(self) -> str:
        typed: str = self.cleaned_data["username"]
        return user.username if (user := account_named(typed)) else typed


class CampaignForm(forms.Form):
    name = forms.CharField(max_length=80, label="Campaign name")
    preset = forms.ChoiceField(
        choices=[(key, preset.name) for key, preset in PRESETS.items()], initial=DEFAULT_PRESET
    )


class JoinForm(forms.Form):
    name = forms.CharField(
        max_length=40,
        label="Your name",
        help_text="Yours, not your character's.",
        widget=forms.TextInput({"autofocus": True, "autocomplete": "given-name"}),
    )


class RenameForm(ChangesOnly, forms.Form):
    name = forms.CharField(max_length=40)


class SeatForm(forms.Form):
    name = forms.CharField(max_length=40)
    role = forms.ChoiceField(choices=Role.choices, initial=Role.PLAYER)
    account = forms.CharField(
        max_length=150,
        required=False,
        help_text="For another GM who has an account here: their username.",
    )

    def clean_account(self) -> Any:
        if not (username := self.cleaned_data["account"]):
            return None
        if not (user := account_named(username)):
            raise forms.ValidationError(f"Nobody here has the username “{username}”.")
        return user
