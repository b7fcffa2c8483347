from django.contrib import admin

from campaign.core.admin import RecordAdmin
from campaign.house_rules.models import Deferral, HouseRule, Tally

admin.site.register([HouseRule, Tally, Deferral], RecordAdmin)
