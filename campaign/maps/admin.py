from django.contrib import admin

from campaign.core.admin import RecordAdmin
from campaign.maps import models

admin.site.register([models.Map, models.RoomPin, models.Reveal, models.Mapping], RecordAdmin)
