from django import forms

from campaign.chat.discord import is_allowed
from campaign.chat.models import LONGEST_ADDRESS


class WebhookForm(forms.Form):
    # Like a password, it is never sent back to a browser.
    address = forms.CharField(
        label="Webhook URL",
        max_length=LONGEST_ADDRESS,
        widget=forms.PasswordInput({"autocomplete": "off"}),
    )

    def clean_address(self) -> str:
        address: str = self.cleaned_data["address"].strip("<>\"'").removesuffix("?wait=true")
        if not is_allowed(address := address.removesuffix("/")):
            raise forms.ValidationError(
                "That is not a Discord webhook. Press Copy Webhook URL in Discord: "
                "it starts with https://discord.com/api/webhooks/."
            )
        return address
