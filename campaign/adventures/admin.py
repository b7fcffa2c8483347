from django.contrib import admin

from campaign.adventures import models
from campaign.core.admin import RecordAdmin


@admin.register(
    models.Adventure,
    models.Level,
    models.Room,
    models.RoomNote,
    models.Exploration,
    models.Occupants,
    models.Taking,
    models.Whereabouts,
)
class AdventureAdmin(RecordAdmin):
    list_display = ["__str__", "campaign"]
    search_fields = ["campaign__name"]
