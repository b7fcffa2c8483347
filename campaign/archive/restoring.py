"""An archive becomes a new campaign, whole or not at all."""

import json
import re
import shutil
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import IO
from zipfile import BadZipFile, ZipFile

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import DataError, IntegrityError, transaction

from campaign.archive.exporting import BATCH, Progress
from campaign.archive.format import CAMPAIGN, FORMAT, MANIFEST, MOST_BYTES, SECTIONS, Section
from campaign.archive.rows import Builder
from campaign.characters.models import Character
from campaign.core.models import Campaign, Role, Seat
from campaign.core.outages import outage
from campaign.core.pictures import picture_folder
from campaign.screens.catalog import SCREENS, Viewer, draw
from campaign.screens.scene import Scene
from rules.refusal import Refusal

LONGEST_LINE = 8 * 2**20
PICTURE = re.compile(r"pictures/([a-z0-9]{1,12}\.webp)")
# What zipfile raises for a file that is cut short, corrupt, encrypted or oddly compressed.
UNREADABLE = (BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, OSError)


class Damaged(Refusal):
    def __init__(self, cause: str) -> None:
        super().__init__(f"That archive is damaged: {cause.rstrip('.')}. Nothing was restored.")


def restore(
    source: IO[bytes], user: User | None = None, progress: Progress = lambda *_: None
) -> Seat:
    """Returns the new campaign's GM."""
    campaign = Campaign()
    try:
        with _opened(source) as archive, transaction.atomic():
            counts = _begin(archive, campaign)
            builder = Builder(campaign)
            for section in SECTIONS:
                _restore_section(archive, section, builder, counts.get(section.name), progress)
            _restore_pictures(archive, campaign, counts.get("pictures"))
            gm = _seat_the_gm(campaign, user)
            _check_that_it_opens(campaign, gm)
    except BaseException:
        shutil.rmtree(picture_folder(campaign), ignore_errors=True)
        raise
    return gm


@contextmanager
def _opened(source: IO[bytes]) -> Iterator[ZipFile]:
    try:
        with ZipFile(source) as archive:
            if sum(each.file_size for each in archive.infolist()) > MOST_BYTES:
                raise Refusal("That archive is over 1 GB when unpacked, which is the limit.")
            yield archive
    except UNREADABLE as error:
        if outage(error):
            raise
        raise Damaged(f"it is not a whole zip file ({error})") from error


def _begin(archive: ZipFile, campaign: Campaign) -> dict[str, int]:
    if MANIFEST not in archive.namelist():
        raise Refusal(f"That is not a Tenfoot archive: it has no {MANIFEST}.")
    try:
        with archive.open(MANIFEST) as file:
            manifest = json.loads(file.read(LONGEST_LINE))
        version = int(manifest["format"])
        if version != FORMAT:
            raise Refusal(
                f"That archive is in format {version}, and this Tenfoot reads format "
                f"{FORMAT}. Upgrade it first."
            )
        Builder(campaign).fill(CAMPAIGN, campaign, manifest["campaign"])
        counts = dict(manifest["counts"])
    except Refusal:
        raise
    except (ValueError, TypeError, KeyError, OverflowError, ValidationError) as error:
        raise Damaged(f"{MANIFEST} cannot be read") from error
    campaign.save()
    return counts


def _restore_section(
    archive: ZipFile, section: Section, builder: Builder, expected: int | None, progress: Progress
) -> None:
    if section.file not in archive.namelist():
        raise Damaged(f"{section.file} is missing")
    number = 0
    with archive.open(section.file) as file:
        lines = (line for line in iter(lambda: file.readline(LONGEST_LINE), b"") if line.strip())
        try:
            while True:
                rows = []
                for line in islice(lines, BATCH):
                    number += 1
                    rows.append(builder.build(section, json.loads(line)))
                if not rows:
                    break
                builder.store(section, rows)
                progress(section.name, number)
            builder.finish(section)
        except ValidationError as error:
            raise Damaged(f"{section.file}, line {number}: {error.messages[0]}") from error
        except (ValueError, TypeError, OverflowError, IntegrityError, DataError) as error:
            cause = str(error).partition("\n")[0][:200]
            raise Damaged(f"{section.file}, by line {number}: {cause}") from error
    if number != expected:
        raise Damaged(f"{section.file} has {number} lines, and should have {expected}")


def _restore_pictures(archive: ZipFile, campaign: Campaign, expected: int | None) -> None:
    """Only names that Tenfoot could have made are written, so none can leave the folder."""
    pictures = [found for name in archive.namelist() if (found := PICTURE.fullmatch(name))]
    if len(pictures) != expected:
        raise Damaged(f"it has {len(pictures)} pictures, and should have {expected}")
    folder = picture_folder(campaign)
    for picture in pictures:
        folder.mkdir(parents=True, exist_ok=True)
        with archive.open(picture[0]) as packed, (folder / picture[1]).open("wb") as file:
            shutil.copyfileobj(packed, file)


def _seat_the_gm(campaign: Campaign, user: User | None) -> Seat:
    gm = campaign.seats.filter(role=Role.GM, revoked=False).order_by("pk").first()
    gm = gm or Seat(campaign=campaign, name="GM", role=Role.GM)
    gm.user = user
    gm.save()
    return gm


def _check_that_it_opens(campaign: Campaign, gm: Seat) -> None:
    """Nested data has no schema but the code that reads it."""
    try:
        scene = Scene(campaign)
        for subject in ("", *(each.creature.key for each in scene.all(Character))):
            for screen in ("sheet",) if subject else SCREENS:
                draw(scene, Viewer(gm.key, screen, subject))
    except Exception as error:
        raise Damaged("its records do not fit together") from error
