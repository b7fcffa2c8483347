"""Uploaded pictures. A record holds only a picture's key, and files stay so that undo can."""

import os
from hashlib import sha256
from pathlib import Path
from random import Random
from typing import IO, Any

from django import forms
from django.conf import settings
from django.http import Http404, HttpResponse

from campaign.core.decoders import Decoder, Undecodable
from campaign.core.keys import KEY_LENGTH, new_key
from campaign.core.models import Campaign

MOST_MEGABYTES = 25
LONGEST_SIDE = 640
LIBVIPS = Decoder(Path(__file__).with_name("shrinking.py"), most_seconds=30)
UNREADABLE = "That file is not a picture that Tenfoot can read. Try a JPEG or a PNG."


class PictureField(forms.FileField):
    """Cleans to a small WebP's bytes, with none of the original's metadata."""

    longest_side = LONGEST_SIDE

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        return {"accept": "image/*"}

    def to_python(self, data: Any) -> Any:
        if not (upload := super().to_python(data)):
            return None
        if (upload.size or 0) > MOST_MEGABYTES * 2**20:
            raise forms.ValidationError(f"A picture can be at most {MOST_MEGABYTES} MB.")
        return shrunk(upload, self.longest_side)


def shrunk(file: IO[bytes], longest_side: int) -> bytes:
    if not (said := _ask_libvips(file.read(), str(longest_side))).startswith(b"RIFF"):
        raise forms.ValidationError(said.decode())
    return said


def unpack(picture: bytes, path: Path, most_megapixels: int) -> tuple[int, int]:
    """Write all its pixels in libvips's own format. Returns its width and height."""
    said = _ask_libvips(picture, str(most_megapixels), str(path)).decode()
    if not said[:1].isdecimal():
        raise forms.ValidationError(said)
    width, height = map(int, said.split())
    return width, height


def _ask_libvips(picture: bytes, *arguments: str) -> bytes:
    try:
        return LIBVIPS.ask(picture, *arguments)
    except Undecodable as error:
        raise forms.ValidationError(UNREADABLE) from error


def picture_folder(campaign: Campaign) -> Path:
    return Path(settings.MEDIA_ROOT) / campaign.key


def upload_path(campaign: Campaign, key: str, kind: str = "webp") -> Path:
    return picture_folder(campaign) / f"{key}.{kind}"


def store_picture(campaign: Campaign, picture: bytes, kind: str = "webp") -> str:
    """Whole or not at all. The key comes from the picture, so sending it again stores no more."""
    key = new_key(Random(sha256(campaign.key.encode() + picture).digest()))
    path = upload_path(campaign, key, kind)
    path.parent.mkdir(parents=True, exist_ok=True)
    part = path.with_name(f"{new_key()}.part")
    try:
        with part.open("wb") as file:
            file.write(picture)
            file.flush()
            os.fsync(file.fileno())
        part.replace(path)
    finally:
        part.unlink(missing_ok=True)
    return key


def picture_response(campaign: Campaign, key: str) -> HttpResponse:
    """The caller has checked that this visitor may see the record that holds `key`."""
    is_a_key = key.isalnum() and len(key) <= KEY_LENGTH
    if not is_a_key or not (path := upload_path(campaign, key)).is_file():
        raise Http404
    return HttpResponse(path.read_bytes(), content_type="image/webp")
