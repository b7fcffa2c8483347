from django.contrib.auth.forms import AuthenticationForm

from campaign.core.accounts import account_named


class SignInForm(AuthenticationForm):
    def clean_username(self) -> str:
        typed: str = self.cleaned_data["username"]
        return user.username if (user := account_named(typed)) else typed
