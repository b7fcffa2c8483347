"""Uploaded pictures. A record holds only a picture's key, and files stay so that undo can."""

from io import BytesIO
from pathlib import Path
from typing import Any

from django import forms
from django.conf import settings
from django.http import Http404, HttpResponse
from PIL import Image, ImageOps

from campaign.core.keys import new_key
from campaign.core.models import Campaign

MOST_MEGABYTES = 10
MOST_PIXELS = 80_000_000
LONGEST_SIDE = 640
FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "AVIF")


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
            return _shrink(Image.open(upload, formats=FORMATS), self.longest_side)
        except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
            message = "That file is not a picture that Tenfoot can read. Try a JPEG or a PNG."
            raise forms.ValidationError(message) from error


def _shrink(image: Image.Image, longest_side: int) -> bytes:
    if image.width * image.height > MOST_PIXELS:
        raise forms.ValidationError(f"A picture can be at most {MOST_PIXELS // 10**6} megapixels.")
    image.thumbnail((longest_side, longest_side))
    upright = ImageOps.exif_transpose(image).convert("RGBA")
    upright.info.clear()
    upright.save(small := BytesIO(), "WEBP", quality=85)
    return small.getvalue()


def picture_folder(campaign: Campaign) -> Path:
    return Path(settings.MEDIA_ROOT) / campaign.key


def _path(campaign: Campaign, key: str) -> Path:
    return picture_folder(campaign) / f"{key}.webp"


def store_picture(campaign: Campaign, picture: bytes) -> str:
    path = _path(campaign, key := new_key())
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(picture)
    return key


def picture_response(campaign: Campaign, key: str) -> HttpResponse:
    """The caller has checked that this visitor may see the record that holds `key`."""
    if not key.isalnum() or not (path := _path(campaign, key)).is_file():
        raise Http404
    return HttpResponse(path.read_bytes(), content_type="image/webp")
