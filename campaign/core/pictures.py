"""Uploaded pictures. A record holds only a picture's key, and files stay so that undo can."""

import os
from hashlib import sha256
from pathlib import Path
from random import Random
from typing import Any

from django import forms
from django.conf import settings
from django.http import Http404, HttpResponse

from campaign.core.keys import new_key
from campaign.core.models import Campaign
from campaign.core.shrinking import shrink
from rules.refusal import Refusal

MOST_MEGABYTES = 25
LONGEST_SIDE = 640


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
        try:
            return shrink(upload, self.longest_side)
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from refusal


def picture_folder(campaign: Campaign) -> Path:
    return Path(settings.MEDIA_ROOT) / campaign.key


def _path(campaign: Campaign, key: str) -> Path:
    return picture_folder(campaign) / f"{key}.webp"


def store_picture(campaign: Campaign, picture: bytes) -> str:
    """Whole or not at all. The key comes from the picture, so sending it again stores no more."""
    key = new_key(Random(sha256(campaign.key.encode() + picture).digest()))
    path = _path(campaign, key)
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
    if not key.isalnum() or not (path := _path(campaign, key)).is_file():
        raise Http404
    return HttpResponse(path.read_bytes(), content_type="image/webp")
