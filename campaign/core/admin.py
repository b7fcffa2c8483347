"""Django's admin, for the site's owner. Its edits go through `perform()` like any other."""

from typing import Any

from django.contrib import admin
from django.contrib.auth.models import Group
from django.db.models import QuerySet
from django.http import HttpRequest

from campaign.core.act import Tap
from campaign.core.actions.corrections import amend, correct, remove
from campaign.core.forms.base import ChangesOnly
from campaign.core.forms.corrections import CorrectionForm
from campaign.core.log import entry_summary
from campaign.core.models import Campaign, Entry, Game, Record, Seat
from campaign.core.models.ruling import Ruling
from campaign.core.perform import perform
from rules.time import describe_moment

admin.site.site_header = admin.site.site_title = "Tenfoot admin"
admin.site.unregister(Group)


class EditOnlyAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """Things come into being by being played."""

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class RecordAdmin(EditOnlyAdmin):
    form = CorrectionForm
    list_filter = ["campaign"]
    readonly_fields = ["campaign", "key"]

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return bool(self.model.removable)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        rows = [str(row) for row in objs]
        return rows, {self.opts.verbose_name_plural: len(rows)}, set(), []

    def save_model(self, request: HttpRequest, obj: Record, form: ChangesOnly, change: Any) -> None:
        perform(Tap(obj.campaign, None), correct, type(obj), obj.key, form.changes)

    def delete_model(self, request: HttpRequest, obj: Record) -> None:
        if not obj.is_removed and obj.stored():
            perform(Tap(obj.campaign, None), remove, type(obj), obj.key)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Record]) -> None:
        for row in queryset:
            self.delete_model(request, row)


class AccessAdmin(EditOnlyAdmin):
    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: Any) -> None:
        changes = {name: form.cleaned_data[name] for name in form.changed_data}
        perform(Tap(getattr(obj, "campaign", obj), None), amend, obj, changes)


@admin.register(Campaign)
class CampaignAdmin(AccessAdmin):
    list_display = ["name", "joining_open", "is_sample"]
    list_filter = ["joining_open", "is_sample"]
    search_fields = ["name"]


@admin.register(Seat)
class SeatAdmin(AccessAdmin):
    list_display = ["name", "campaign", "role", "user", "revoked", "seen_at"]
    list_filter = ["campaign", "role", "revoked"]
    search_fields = ["name", "campaign__name", "user__username"]
    readonly_fields = ["campaign"]


@admin.register(Game)
class GameAdmin(RecordAdmin):
    list_display = ["campaign", "preset", "clock", "session_number"]
    list_filter = ["preset"]
    search_fields = ["campaign__name"]
    readonly_fields = ["campaign", "preset", "clock", "options"]

    def clock(self, game: Game) -> str:
        return describe_moment(game.now)


@admin.register(Entry)
class EntryAdmin(EditOnlyAdmin):
    list_display = ["summary", "campaign", "author", "made_at", "public", "undone"]
    list_filter = ["campaign", "kind", "public", "undone"]
    search_fields = ["author", "kind", "data"]

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def summary(self, entry: Entry) -> str:
        return entry_summary(entry)


@admin.register(Ruling)
class RulingAdmin(RecordAdmin):
    list_display = ["__str__", "campaign", "made_on"]
    search_fields = ["text"]
