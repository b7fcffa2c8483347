from django.contrib import admin

from campaign.core.admin import RecordAdmin
from campaign.town.models import FactionClock, Hearing, Order, Rumor


@admin.register(Order, Rumor, Hearing, FactionClock)
class TownAdmin(RecordAdmin):
    list_display = ["__str__", "campaign"]
    search_fields = ["campaign__name"]
