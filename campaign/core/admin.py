"""Django's admin, for the site's owner. Its edits go through `perform()` like any other."""

from collections.abc import Callable
from typing import Any

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect

from campaign.core.act import Tap
from campaign.core.actions.corrections import amend, correct, remove
from campaign.core.forms.base import ChangesOnly, EditForm
from campaign.core.forms.corrections import CorrectionForm
from campaign.core.log import entry_summary
from campaign.core.models import Campaign, Entry, Game, Record
from campaign.core.models.ruling import Ruling
from campaign.core.perform import perform
from rules.refusal import Refusal
from rules.time import describe_moment

admin.site.site_header = admin.site.site_title = "Tenfoot admin"


class EditOnlyAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """Things come into being by being played."""

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return self._or_refusal(super().changeform_view, request, *args, **kwargs)

    def delete_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return self._or_refusal(super().delete_view, request, *args, **kwargs)

    def changelist_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return self._or_refusal(super().changelist_view, request, *args, **kwargs)

    def _or_refusal(
        self, view: Callable[..., HttpResponse], request: HttpRequest, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        try:
            return view(request, *args, **kwargs)
        except Refusal as refusal:
            self.message_user(request, str(refusal), messages.ERROR)
            return HttpResponseRedirect(request.get_full_path())


class RecordAdmin(EditOnlyAdmin):
    form = CorrectionForm
    list_display = ["__str__", "campaign"]
    list_filter = ["campaign"]
    readonly_fields = ["campaign", "key"]
    search_fields = ["campaign__name"]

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


@admin.register(Campaign)
class CampaignAdmin(EditOnlyAdmin):
    form = EditForm
    list_display = ["name", "joining_open", "is_sample"]
    list_filter = ["joining_open", "is_sample"]
    search_fields = ["name"]

    def save_model(self, request: HttpRequest, obj: Campaign, form: Any, change: Any) -> None:
        perform(Tap(obj, None), amend, obj, form.changes)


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
