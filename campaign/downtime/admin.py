from django.contrib import admin

from campaign.core.admin import RecordAdmin
from campaign.downtime.models import Calendar, Event


@admin.register(Calendar, Event)
class CalendarAdmin(RecordAdmin):
    list_display = ["__str__", "campaign"]
    search_fields = ["campaign__name"]
