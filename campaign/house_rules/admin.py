from django.contrib import admin

from campaign.core.admin import RecordAdmin
from campaign.house_rules.models import Deferral, HouseRule, Tally


@admin.register(HouseRule, Tally, Deferral)
class HouseRuleAdmin(RecordAdmin):
    list_display = ["__str__", "campaign"]
    search_fields = ["campaign__name"]
