"""An archive becomes a new campaign, whole or not at all."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import IO

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import DataError, IntegrityError, transaction

from campaign.archive.exporting import BATCH, Progress
from campaign.archive.format import CAMPAIGN, MANIFEST, SECTIONS, Section
from campaign.archive.references import loose_ends
from campaign.archive.rows import Builder
from campaign.archive.unpacking import Damaged, Files, unpacked
from campaign.archive.upgrades import upgraded
from campaign.core.models import Campaign, Role, Seat
from campaign.core.pictures import picture_folder
from campaign.core.records import Records
from rules.refusal import Refusal


def restore(
    source: IO[bytes], user: User | None = None, progress: Progress = lambda *_: None
) -> Seat:
    """Returns the new campaign's GM."""
    campaign = Campaign()
    builder, folder = Builder(campaign), picture_folder(campaign)
    try:
        with unpacked(source) as archive:
            files = upgraded(archive)
            for name, packed in archive.pictures():
                folder.mkdir(parents=True, exist_ok=True)
                with (folder / name).open("wb") as file:
                    shutil.copyfileobj(packed, file)
            with _reading(MANIFEST):
                builder.fill(CAMPAIGN, campaign, next(files(CAMPAIGN.name)))
            with transaction.atomic():
                campaign.save()
                for section in SECTIONS:
                    _restore_section(section, files, builder, progress)
                for loose_end in loose_ends(Records(campaign)):
                    raise Damaged(f"its records do not fit together: {loose_end}")
                return _seat_the_gm(campaign, user)
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise


def _restore_section(section: Section, files: Files, builder: Builder, progress: Progress) -> None:
    with _reading(section.file):
        lines = enumerate(files(section.name), 1)
        while batch := list(islice(lines, BATCH)):
            rows = []
            for number, line in batch:
                with _reading(f"{section.file}, line {number}"):
                    rows.append(builder.build(section, line))
            builder.store(section, rows)
            progress(section.name, number)
        builder.finish(section)


@contextmanager
def _reading(place: str) -> Iterator[None]:
    """An upgrade step reads lines before they are checked, so it may trip on any of these."""
    try:
        yield
    except Refusal:
        raise
    except ValidationError as error:
        raise Damaged(f"{place}: {error.messages[0]}") from error
    except KeyError as error:
        raise Damaged(f"{place}: “{error.args[0]}” is missing") from error
    except (ValueError, TypeError, AttributeError, OverflowError, IntegrityError, DataError) as bad:
        cause = str(bad).partition("\n")[0][:200]
        raise Damaged(f"{place}: {cause}") from bad


def _seat_the_gm(campaign: Campaign, user: User | None) -> Seat:
    gm = campaign.seats.filter(role=Role.GM, revoked=False).order_by("pk").first()
    gm = gm or Seat(campaign=campaign, name="GM", role=Role.GM)
    gm.user = user
    gm.save()
    return gm
