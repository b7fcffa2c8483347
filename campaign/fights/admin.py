from django.contrib import admin

from campaign.core.admin import RecordAdmin
from campaign.fights.models import Fight, Group

admin.site.register([Fight, Group], RecordAdmin)
