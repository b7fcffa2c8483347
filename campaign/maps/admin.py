from django.contrib import admin

from campaign.core.admin import RecordAdmin
from campaign.maps import models


@admin.register(models.Map, models.RoomPin, models.Reveal, models.Mapping)
class MapAdmin(RecordAdmin):
    list_display = ["__str__", "campaign"]
    search_fields = ["campaign__name"]
