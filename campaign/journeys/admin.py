from django.contrib import admin

from campaign.core.admin import RecordAdmin
from campaign.journeys.models import Expedition, RandomTable


@admin.register(Expedition, RandomTable)
class JourneyAdmin(RecordAdmin):
    list_display = ["__str__", "campaign"]
    search_fields = ["campaign__name"]
