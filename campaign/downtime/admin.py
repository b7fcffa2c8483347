from django.contrib import admin

from campaign.core.admin import RecordAdmin
from campaign.downtime.models import Calendar, Event

admin.site.register([Calendar, Event], RecordAdmin)
