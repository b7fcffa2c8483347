import errno
import os
from io import BytesIO

import pytest
from PIL import Image, ImageDraw

from campaign.core.pictures import picture_folder, store_picture
from campaign.core.shrinking import FORMATS, shrink
from tests.support.pictures import a_picture, upload


def shrunk(image, kind="PNG", side=200, **options):
    image.save(data := BytesIO(), kind, **options)
    return Image.open(BytesIO(shrink(data.getvalue(), side)))


@pytest.mark.parametrize(
    ("mode", "kind"), [("1", "PNG"), ("P", "PNG"), ("1", "TIFF"), ("P", "GIF")]
)
def test_a_large_map_keeps_its_thin_lines(mode, kind):
    drawing = Image.new("L", (800, 800), 255)
    for x in range(20, 800, 41):
        ImageDraw.Draw(drawing).line([(x, 0), (x, 800)], 0)
    small = shrunk(drawing.convert(mode), kind).convert("L")
    assert all(
        small.crop((x // 4 - 1, 99, x // 4 + 2, 100)).getextrema()[0] < 235
        for x in range(20, 800, 41)
    )


@pytest.mark.parametrize("size", [50, 400])
@pytest.mark.parametrize("kind", ["PNG", "TIFF"])
def test_sixteen_bit_gray_stays_gray(kind, size):
    small = shrunk(Image.new("I;16", (size, size), 0x8000), kind)
    assert small.convert("L").getpixel((9, 9)) == pytest.approx(128, abs=4)


@pytest.mark.parametrize(("mode", "kind"), [*(("RGB", kind) for kind in FORMATS), ("CMYK", "JPEG")])
def test_every_format_keeps_its_shape_and_color(mode, kind):
    small = shrunk(Image.new("RGB", (400, 200), "red").convert(mode), kind)
    red, green, blue = small.convert("RGB").getpixel((9, 9))
    assert (small.size, red > 200, max(green, blue) < 70) == ((200, 100), True, True)


def test_a_photo_is_turned_upright_and_a_clear_background_stays_clear():
    exif = Image.Exif()
    exif[0x0112] = 6
    assert shrunk(Image.new("RGB", (400, 200)), "JPEG", exif=exif).size == (100, 200)
    assert shrunk(Image.new("RGBA", (400, 200))).getpixel((9, 9))[3] == 0


def test_a_damaged_avif_is_explained(gm):
    whole = a_picture((64, 64), "AVIF")
    for damaged in (whole[:-20] + bytes(20), whole.replace(b"av1C", b"zzzz"), whole[:-30]):
        page = gm.edit("edit_page", title="Map", picture=upload(damaged, "map.avif"))
        assert "not a picture that Tenfoot can read" in page.text


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_half_a_file_is_not_taken_for_a_picture(gm, kind):
    whole = a_picture((900, 900), kind)
    page = gm.edit("edit_page", title="Map", picture=upload(whole[: len(whole) // 2]))
    assert "not a picture that Tenfoot can read" in page.text


@pytest.mark.parametrize(
    ("size", "kind", "limit"),
    [
        ((9000, 9000), "PNG", "80 megapixels"),
        ((40_000, 1), "PNG", "20,000"),
        ((6000, 6000), "GIF", "can have 27"),
    ],
)
def test_a_picture_too_costly_to_unpack_is_refused_with_its_limit(gm, size, kind, limit):
    Image.new("1", size).save(data := BytesIO(), kind)
    assert limit in gm.edit("edit_page", title="Map", picture=upload(data.getvalue())).text


def test_a_failed_upload_leaves_no_file(table, monkeypatch):
    def fail(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(OSError, match="No space"):
        store_picture(table.campaign, a_picture())
    assert not list(picture_folder(table.campaign).iterdir())
