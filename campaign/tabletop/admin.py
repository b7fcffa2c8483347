from django.contrib import admin

from campaign.core.admin import RecordAdmin
from campaign.tabletop.models import Condition, Creature, Prompt, Timer, Wound


@admin.register(Creature)
class CreatureAdmin(RecordAdmin):
    list_display = ["name", "campaign", "hp", "max_hp", "state", "removed"]
    list_filter = ["campaign", "state", "is_pc", "removed"]
    search_fields = ["name", "cause_of_death"]


@admin.register(Wound, Condition)
class AilmentAdmin(RecordAdmin):
    list_display = ["name", "creature", "campaign"]
    search_fields = ["name", "creature__name"]


@admin.register(Timer)
class TimerAdmin(RecordAdmin):
    list_display = ["label", "creature", "campaign", "kind", "secret"]
    list_filter = ["campaign", "kind", "secret"]
    search_fields = ["label", "creature__name"]


@admin.register(Prompt)
class PromptAdmin(RecordAdmin):
    list_display = ["kind", "creature", "campaign", "holds_clock"]
    list_filter = ["campaign", "kind"]
    search_fields = ["creature__name"]
