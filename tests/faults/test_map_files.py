"""One map, in each form that a scanner, a phone or a drawing program saves."""

from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image, ImageCms, ImageOps

from campaign.adventures.models import Level
from campaign.maps.ground import map_of
from tests.adventures.keyed import bring_in
from tests.maps.mapped import saved

pytestmark = pytest.mark.one_database

# White, with its northwest quarter black.
MAP = Image.new("RGB", (320, 200), "white")
MAP.paste("black", (0, 0, 160, 100))
INK = ImageOps.invert(MAP.convert("L"))
SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
(TURNED := Image.Exif())[0x0112] = 6


def on_clear_ground(mode):
    (clear := Image.new(mode, MAP.size)).putalpha(INK)
    return clear


def in_16_bits():
    return MAP.convert("L").convert("I").point(lambda shade: shade * 200 + 5000).convert("I;16")


FORMS = {
    **{kind: saved(MAP, kind) for kind in ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF", "AVIF")},
    **{f"{mode} PNG": saved(MAP.convert(mode)) for mode in ("1", "L", "P")},
    **{f"{mode} BMP": saved(MAP.convert(mode), "BMP") for mode in ("1", "L", "P")},
    **{f"clear {mode} PNG": saved(on_clear_ground(mode)) for mode in ("LA", "RGBA")},
    **{f"clear {kind}": saved(on_clear_ground("RGBA"), kind) for kind in ("WEBP", "GIF", "TIFF")},
    **{f"16-bit {kind}": saved(in_16_bits(), kind) for kind in ("PNG", "TIFF")},
    **{f"CMYK {kind}": saved(MAP.convert("CMYK"), kind) for kind in ("JPEG", "TIFF")},
    **{
        f"turned {kind}": saved(MAP.rotate(90, expand=True), kind, exif=TURNED)
        for kind in ("JPEG", "PNG", "WEBP", "TIFF", "AVIF")
    },
    **{
        f"{kind} with a second frame": saved(MAP, kind, save_all=True, append_images=[INK])
        for kind in ("GIF", "TIFF", "MPO", "PDF")
    },
    "fax": saved(MAP.convert("1"), "TIFF", compression="group4"),
    "progressive JPEG": saved(MAP, "JPEG", progressive=True),
    "with a profile": saved(MAP, "JPEG", icc_profile=SRGB),
    "gray, with a color profile": saved(MAP.convert("L"), "JPEG", icc_profile=SRGB),
    "with a broken profile": saved(MAP, "JPEG", icc_profile=b"none"),
    "with a video after it": saved(MAP, "JPEG") + bytes(5000),
    "PDF after a blank line": b"\r\n" + saved(MAP, "PDF"),
    "PDF after a byte order mark": b"\xef\xbb\xbf" + saved(MAP, "PDF"),
}
UNREADABLE = {
    "empty": (b"", "empty"),
    "half a PNG": (FORMS["PNG"][:200], "JPEG or a PNG"),
    "half a PDF": (saved(MAP, "PDF")[:200], "damaged"),
    "SVG": (b'<svg xmlns="http://www.w3.org/2000/svg"/>', "JPEG or a PNG"),
    "HEIC": (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "JPEG or a PNG"),
}


@pytest.fixture
def level(table):
    return bring_in(table)["Yard"].level.key


@pytest.mark.parametrize("form", FORMS)
def test_it_comes_out_the_same(table, gm, level, form):
    response = gm.send("upload_map", level, file=SimpleUploadedFile("map", FORMS[form]))
    assert response.status_code == 204, response.context["form"].errors
    picture = map_of(records := table.records, records.get(Level, level)).gms_copy
    shown = Image.open(BytesIO(gm.open("map_picture", level, picture.key).content))
    assert shown.width / shown.height == pytest.approx(1.6, 0.01)
    quarters = shown.convert("L").resize((2, 2), Image.Resampling.BOX).tobytes()
    assert quarters[0] < 60
    assert min(quarters[1:]) > 200


@pytest.mark.parametrize("form", UNREADABLE)
def test_what_cannot_be_read_is_refused(gm, level, form):
    data, message = UNREADABLE[form]
    response = gm.send("upload_map", level, file=SimpleUploadedFile("map", data))
    assert response.status_code == 422
    assert message in response.text
