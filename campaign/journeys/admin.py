from django.contrib import admin

from campaign.core.admin import RecordAdmin
from campaign.journeys.models import Expedition, RandomTable

admin.site.register([Expedition, RandomTable], RecordAdmin)
