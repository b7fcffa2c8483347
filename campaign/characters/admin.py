from django.contrib import admin

from campaign.characters.models import Character, Item
from campaign.core.admin import RecordAdmin


@admin.register(Character)
class CharacterAdmin(RecordAdmin):
    list_display = ["__str__", "campaign", "class_key", "level", "player", "here"]
    list_filter = ["campaign", "class_key", "here"]
    list_select_related = ["creature", "campaign", "player"]
    search_fields = ["creature__name", "player__name"]


@admin.register(Item)
class ItemAdmin(RecordAdmin):
    list_display = ["name", "character", "campaign", "equipped"]
    list_filter = ["campaign", "equipped"]
    search_fields = ["name", "character__creature__name"]
