from django.contrib import admin

from campaign.core.admin import RecordAdmin
from campaign.sessions.models import NextGame, PlaySession, SessionNote


@admin.register(PlaySession)
class PlaySessionAdmin(RecordAdmin):
    list_display = ["__str__", "campaign", "played_on"]
    list_filter = ["campaign", "played_on"]
    search_fields = ["number", "campaign__name"]


@admin.register(SessionNote)
class SessionNoteAdmin(RecordAdmin):
    list_display = ["__str__", "session", "campaign"]
    search_fields = ["text"]


@admin.register(NextGame)
class NextGameAdmin(RecordAdmin):
    list_display = ["__str__", "campaign", "starts"]
    search_fields = ["campaign__name"]
