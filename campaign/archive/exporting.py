import json
from collections import Counter
from collections.abc import Callable, Iterator
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from django.db.models import QuerySet

from campaign.archive.format import CAMPAIGN, FORMAT, MANIFEST, SECTIONS, UPLOADS, Section
from campaign.core.models import Campaign
from campaign.core.pictures import picture_folder
from campaign.core.snapshot import snapshot

BATCH = 2000
Progress = Callable[[str, int], object]


def export(campaign: Campaign, output: IO[bytes], progress: Progress = lambda *_: None) -> None:
    with snapshot(), ZipFile(output, "w", ZIP_DEFLATED, compresslevel=3) as archive:
        counts = Counter[str]()
        for section in SECTIONS:
            with archive.open(section.file, "w", force_zip64=True) as file:
                for rows in _batches(
                    section, section.model._base_manager.filter(campaign=campaign)
                ):
                    file.write("".join(f"{_json(row)}\n" for row in rows).encode())
                    counts[section.name] += len(rows)
                    progress(section.name, counts[section.name])
        pictures = sorted(
            path for kind in UPLOADS for path in picture_folder(campaign).glob(f"*.{kind}")
        )
        for picture in pictures:
            archive.writestr(f"pictures/{picture.name}", picture.read_bytes(), ZIP_STORED)
        (about,) = next(_batches(CAMPAIGN, Campaign.objects.filter(pk=campaign.pk)))
        sizes = {section.name: counts[section.name] for section in SECTIONS}
        sizes["pictures"] = len(pictures)
        manifest = {"format": FORMAT, "application": "Tenfoot", "campaign": about, "counts": sizes}
        archive.writestr(MANIFEST, _json(manifest, indent=2))


def _batches(section: Section, rows: QuerySet[Any]) -> Iterator[list[dict[str, Any]]]:
    """Oldest first, with keys in place of ids."""
    columns = [f"{f.name}__key" if f.is_relation else f.name for f in section.fields.values()]
    after = 0
    while batch := list(
        rows.filter(pk__gt=after).order_by("pk").values_list("pk", *columns)[:BATCH]
    ):
        after = batch[-1][0]
        yield [dict(zip(section.fields, values, strict=True)) for _, *values in batch]


def _json(value: object, indent: int | None = None) -> str:
    """Keys are sorted, since Postgres does not keep their order."""
    return json.dumps(
        value,
        ensure_ascii=False,
        sort_keys=True,
        indent=indent,
        default=lambda day: day.isoformat(),
    )
