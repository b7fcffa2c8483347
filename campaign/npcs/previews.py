"""From a checked preview to what is saved."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import timedelta

from django.utils import timezone

from campaign.core.folding import fold
from campaign.core.models import Campaign
from campaign.core.records import Gone, Records
from campaign.npcs.bestiary import identity, own_monsters
from campaign.npcs.models import OwnMonster, Preview
from rules.blueprint import Paper
from rules.catalog import Catalog
from rules.monsters import Monster
from rules.statblocks.haul import Haul
from rules.statblocks.reading import SCALES, Reading

KEPT = timedelta(days=2)


@dataclass(frozen=True)
class Intake:
    """What saving a preview does."""

    monsters: list[Monster]
    # Those that the bestiary already has and the GM has corrected, by the key of each row.
    corrections: dict[str, Monster]


def open_preview(
    campaign: Campaign, source: str, haul: Haul, marks: Mapping[str, object] | None = None
) -> Preview:
    Preview.objects.filter(made_at__lt=timezone.now() - KEPT).delete()
    preview = Preview(campaign=campaign, source=source[:100], marks=marks or {})
    preview.haul = haul
    preview.save()
    return preview


def find_preview(campaign: Campaign, key: str) -> Preview:
    if preview := Preview.objects.filter(campaign=campaign, key=key).first():
        return preview
    raise Gone("preview")


def intake(records: Records, haul: Haul, scale: str) -> Intake:
    sound = [each for each in haul.monsters if not each.faults]
    doubtful = [each for each in sound if each.corrected or each.unscaled_ac is not None]
    corrections = {
        row.key: monster
        for reading, row in zip(doubtful, saved_before(records, doubtful), strict=True)
        if row and (monster := _corrected(row.monster, reading, scale)) != row.monster
    }
    return Intake(
        [(each.on_scale(scale) if scale else each).monster for each in sound], corrections
    )


def saved_before(records: Records, readings: Iterable[Reading]) -> list[OwnMonster | None]:
    """For each, the bestiary's row that came of the same text, under either of its names."""
    names = [(each.monster, each.monster.name, each.first_name) for each in readings]
    wanted = {fold(name) for _, *both in names for name in both}
    rows = (row for row in own_monsters(records) if row.folded_name in wanted) if wanted else ()
    had = {identity(row.monster): row for row in rows}
    return [
        had.get(identity(monster)) or had.get(identity(replace(monster, name=first)))
        for monster, _, first in names
    ]


def papers(haul: Haul, catalog: Catalog) -> list[Paper]:
    return [
        each if each.class_key in catalog.classes else replace(each, class_key="fighter")
        for each in haul.characters
    ]


def _corrected(saved: Monster, reading: Reading, scale: str) -> Monster:
    """Only what the GM corrected, so that changes made in the bestiary since are kept."""
    changes = {part: getattr(reading.monster, part) for part in reading.corrected}
    as_read = {reading.on_scale(each).monster.defense for each in SCALES}
    if scale and reading.unscaled_ac is not None and saved.defense in as_read:
        changes["defense"] = reading.on_scale(scale).monster.defense
    return replace(saved, **changes)
