from django.contrib import admin

from campaign.core.admin import RecordAdmin
from campaign.fights.models import Fight, Group


@admin.register(Fight, Group)
class FightAdmin(RecordAdmin):
    list_display = ["__str__", "campaign"]
    search_fields = ["campaign__name"]
