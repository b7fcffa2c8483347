from django.contrib import admin

from campaign.adventures import models
from campaign.core.admin import RecordAdmin

admin.site.register(
    [
        models.Adventure,
        models.Level,
        models.Room,
        models.RoomNote,
        models.Exploration,
        models.Occupants,
        models.Taking,
        models.Whereabouts,
    ],
    RecordAdmin,
)
