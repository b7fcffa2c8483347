from django.contrib import admin

from campaign.core.admin import RecordAdmin
from campaign.sessions.models import PlaySession


@admin.register(PlaySession)
class PlaySessionAdmin(RecordAdmin):
    list_display = ["__str__", "campaign", "played_on"]
    list_filter = ["campaign", "played_on"]
    search_fields = ["number", "campaign__name"]
