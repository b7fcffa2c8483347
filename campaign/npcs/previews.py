"""From a checked preview to what is saved."""

from dataclasses import replace
from datetime import timedelta

from django.utils import timezone

from campaign.core.models import Campaign
from campaign.core.records import Gone
from campaign.npcs.models import Preview
from rules.blueprint import Paper
from rules.catalog import Catalog
from rules.monsters import Monster
from rules.statblocks.haul import Haul

KEPT = timedelta(days=2)


def open_preview(campaign: Campaign, source: str, haul: Haul) -> Preview:
    Preview.objects.filter(made_at__lt=timezone.now() - KEPT).delete()
    preview = Preview(campaign=campaign, source=source[:100])
    preview.haul = haul
    preview.save()
    return preview


def find_preview(campaign: Campaign, key: str) -> Preview:
    if preview := Preview.objects.filter(campaign=campaign, key=key).first():
        return preview
    raise Gone("preview")


def sound_monsters(haul: Haul, scale: str) -> list[Monster]:
    readings = [each for each in haul.monsters if not each.faults]
    return [(each.on_scale(scale) if scale else each).monster for each in readings]


def papers(haul: Haul, catalog: Catalog) -> list[Paper]:
    return [
        each if each.class_key in catalog.classes else replace(each, class_key="fighter")
        for each in haul.characters
    ]
