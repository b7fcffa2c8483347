from django.contrib import admin

from campaign.core.admin import RecordAdmin
from campaign.town.models import FactionClock, Hearing, Order, Rumor

admin.site.register([Order, Rumor, Hearing, FactionClock], RecordAdmin)
