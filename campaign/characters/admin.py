from django.contrib import admin

from campaign.characters import models
from campaign.core.admin import RecordAdmin


@admin.register(models.Character)
class CharacterAdmin(RecordAdmin):
    list_display = ["__str__", "campaign", "class_key", "level", "player", "status"]
    list_filter = ["campaign", "class_key", "status"]
    list_select_related = ["creature", "campaign", "player"]
    search_fields = ["creature__name", "player__name"]


@admin.register(models.Item, models.KnownSpell, models.Skill, models.Extra)
class BelongingAdmin(RecordAdmin):
    list_display = ["name", "character", "campaign"]
    search_fields = ["name", "character__creature__name"]


admin.site.register([models.Stash, models.Spoil, models.ExtraValue, models.Homebrew], RecordAdmin)
