from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.admin.forms import AdminAuthenticationForm
from django.contrib.auth.admin import UserAdmin
from django.contrib.auth.forms import UserChangeForm
from django.contrib.auth.models import Group, User
from django.http import HttpRequest

from campaign.accounts.actions.seats import change_seat
from campaign.accounts.forms import SignInForm
from campaign.accounts.names import check_change
from campaign.core.act import Tap
from campaign.core.admin import EditOnlyAdmin
from campaign.core.forms.base import EditForm
from campaign.core.models import Seat
from campaign.core.perform import perform
from rules.refusal import Refusal


class AdminSignInForm(SignInForm, AdminAuthenticationForm):
    pass


admin.site.login_form = AdminSignInForm
admin.site.unregister([Group, User])


class AccountForm(EditForm, UserChangeForm):  # type: ignore[type-arg]
    def remember_initial(self) -> None:
        super().remember_initial()
        self.fields["password"].show_hidden_initial = False  # It would put the hash on the page.


@admin.register(User)
class AccountAdmin(UserAdmin):  # type: ignore[type-arg]
    """Without groups and permissions, which Tenfoot does not use."""

    form = AccountForm
    fieldsets = [
        (None, {"fields": ["username", "password", "first_name", "last_name", "email"]}),
        ("Access", {"fields": ["is_active", "is_staff", "is_superuser"]}),
        ("Dates", {"fields": ["last_login", "date_joined"]}),
    ]
    readonly_fields = ["last_login", "date_joined"]
    list_filter = ["is_active", "is_superuser"]

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: Any) -> None:
        obj.save(update_fields=form.changed_data if change else None)


class SeatAdminForm(EditForm):
    def clean(self) -> None:
        """The action would refuse such a name, but the admin shows only a form's errors."""
        super().clean()
        try:
            if not self.errors:
                check_change(self.instance, self.changes)
        except Refusal as refusal:
            raise forms.ValidationError({"name": str(refusal)}) from refusal


@admin.register(Seat)
class SeatAdmin(EditOnlyAdmin):
    form = SeatAdminForm
    list_display = ["name", "campaign", "role", "user", "revoked", "seen_at"]
    list_filter = ["campaign", "role", "revoked"]
    search_fields = ["name", "campaign__name", "user__username"]
    readonly_fields = ["campaign"]

    def save_model(self, request: HttpRequest, obj: Seat, form: Any, change: Any) -> None:
        perform(Tap(obj.campaign, None), change_seat, obj, form.changes)
