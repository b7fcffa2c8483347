"""A map's file, which is kept as it came and sent to nobody, and its pixels unpacked beside it."""

from contextlib import suppress
from pathlib import Path

from django.core.exceptions import ValidationError

from campaign.adventures.pdfs import ask_pdfium, is_a_pdf
from campaign.core.keys import new_key
from campaign.core.models import Campaign
from campaign.core.pictures import store_picture, unpack, upload_path
from campaign.maps.models import MOST_MEGAPIXELS, Picture
from rules.refusal import Refusal

KIND = "map"
MOST_MEGABYTES = 50
# Each takes three bytes a pixel on disk, and can be made again from its file.
UNPACKED_KEPT = 8


def store_map(campaign: Campaign, data: bytes, page: int = 1) -> Picture:
    """Saving it again with any loss would smear hidden ground into what lies beside it."""
    if is_a_pdf(data):
        data = ask_pdfium(data, str(page))
        if not data.startswith(b"\x89PNG"):
            raise Refusal(data.decode())
    part = upload_path(campaign, new_key(), "v")
    size = _unpack(data, part)
    key = store_picture(campaign, data, KIND)
    _keep(part, upload_path(campaign, key, "v"))
    return Picture(key, *size)


def pixels_of(campaign: Campaign, picture: Picture) -> Path:
    """In libvips's own format, of which any part can be read without decoding the rest."""
    path = upload_path(campaign, picture.key, "v")
    if not path.is_file():
        if not (original := upload_path(campaign, picture.key, KIND)).is_file():
            raise Refusal("That map's picture is missing.")
        _unpack(original.read_bytes(), part := upload_path(campaign, new_key(), "v"))
        _keep(part, path)
    return path


def _unpack(data: bytes, part: Path) -> tuple[int, int]:
    part.parent.mkdir(parents=True, exist_ok=True)
    try:
        return unpack(data, part, MOST_MEGAPIXELS)
    except ValidationError as error:
        part.unlink(missing_ok=True)
        raise Refusal(error.messages[0]) from error


def _keep(part: Path, path: Path) -> None:
    # Windows will not replace or delete one that is being read.
    with suppress(OSError):
        part.replace(path)
        oldest_first = sorted(path.parent.glob("*.v"), key=lambda each: each.stat().st_mtime)
        for old in oldest_first[:-UNPACKED_KEPT]:
            old.unlink()
    part.unlink(missing_ok=True)
