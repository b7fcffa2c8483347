from django.contrib import admin

from campaign.core.admin import RecordAdmin
from campaign.npcs.models import Npc, OwnMonster


@admin.register(Npc)
class NpcAdmin(RecordAdmin):
    list_display = ["name", "campaign", "place", "faction", "revealed", "dead"]
    list_filter = ["campaign", "attitude", "revealed", "dead"]
    search_fields = ["name", "place", "faction"]


@admin.register(OwnMonster)
class OwnMonsterAdmin(RecordAdmin):
    list_display = ["name", "campaign"]
    search_fields = ["name"]
