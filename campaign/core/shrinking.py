"""Making a picture small, in little time and memory however large it is.

Pillow reads the header, to say what it would cost. libvips does the work, since it shrinks a
picture as it reads it, where Pillow would first hold a WebP four times over.

This runs as a program of its own, so that its memory is given back, and a file that crashes a
decoder does not stop the game. It reads a picture, and writes a WebP or else why it is too large.
Given a path, it unpacks the picture there at its full size, and writes that size.
"""

import sys
from io import BytesIO
from typing import Any

import pyvips
from PIL import Image
from PIL.TiffImagePlugin import BITSPERSAMPLE

FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "AVIF")
MOST_MEGAPIXELS = 80
LONGEST_EDGE = 20_000
# What one picture may come to when it is unpacked.
MOST_MEGABYTES_UNPACKED = 160


class TooLarge(Exception):
    pass


def shrink(picture: bytes, longest_side: int) -> bytes:
    """An upright WebP, with no metadata."""
    small = _thumbnail(picture, longest_side).colourspace("srgb")
    return bytes(small.webpsave_buffer(Q=85, effort=2, keep="none"))


def unpack(picture: bytes, most_megapixels: int, path: str) -> bytes:
    """Upright, on white, at three bytes a pixel."""
    whole = _thumbnail(picture, LONGEST_EDGE, most_megapixels).colourspace("srgb")
    whole = whole.flatten(background=255) if whole.hasalpha() else whole
    whole[:3].cast("uchar").vipssave(path, keep="none")
    return f"{whole.width} {whole.height}".encode()


def _thumbnail(picture: bytes, longest_side: int, most_megapixels: int = MOST_MEGAPIXELS) -> Any:
    with Image.open(BytesIO(picture), formats=FORMATS) as header:
        is_whole = longest_side >= max(header.size)
        _check_size(header, _bytes_a_pixel(header, is_whole), most_megapixels)
        if header.format == "BMP":  # libvips has no reader for these.
            header.save(png := BytesIO(), "PNG", compress_level=0)
            header.close()
            picture = png.getvalue()
    # The color profile goes with the other metadata, so it is applied first.
    colors = {"output_profile": "srgb"} if header.info.get("icc_profile") else {}
    return pyvips.Image.thumbnail_buffer(
        picture, longest_side, size="down", option_string="fail_on=error", **colors
    )


def _bytes_a_pixel(header: Any, is_whole: bool) -> float:
    if header.format == "WEBP":
        return 8 if is_whole else 4.8
    if header.format == "GIF":
        return 6
    if header.format == "BMP":
        return {"1": 2, "L": 4, "P": 4}.get(header.mode, 13)
    if header.format == "AVIF":
        return 18 if header.has_transparency_data else 13
    if header.format in ("JPEG", "MPO"):
        # A progressive one is held whole: two bytes a sample, with color often sampled less.
        samples = [across * down for _, across, down, _ in header.layer]
        return 2 * sum(samples) / max(*samples, 1) if header.info.get("progressive") else 1
    if header.format == "TIFF":
        return max(sum(header.tag_v2.get(BITSPERSAMPLE, ())) / 8, 3 if header.mode == "P" else 1)
    if header.mode == "P":
        return 4 if header.info.get("interlace") or header.has_transparency_data else 2
    is_deep = any("16" in tile.args for tile in header.tile)
    return (len(header.getbands()) + ("transparency" in header.info)) * (2 if is_deep else 1)


def _check_size(header: Image.Image, bytes_a_pixel: float, most_megapixels: int) -> None:
    megapixels = header.width * header.height / 10**6
    if megapixels > most_megapixels:
        raise TooLarge(f"A picture can be at most {most_megapixels} megapixels.")
    if max(header.size) > LONGEST_EDGE:
        raise TooLarge(f"A picture can be at most {LONGEST_EDGE:,} pixels wide or high.")
    if megapixels * bytes_a_pixel > MOST_MEGABYTES_UNPACKED:
        raise TooLarge(
            f"That picture has {megapixels:.0f} megapixels, and this kind of {header.format} can "
            f"have {MOST_MEGABYTES_UNPACKED / bytes_a_pixel:.0f}. Make it smaller, or save it as "
            f"a plain JPEG, which can have {most_megapixels}."
        )


if __name__ == "__main__":
    # The limits here are stricter than Pillow's, and each thread would hold rows of its own.
    Image.MAX_IMAGE_PIXELS = None
    pyvips.concurrency_set(1)
    given, limit, path = sys.stdin.buffer.read(), int(sys.argv[1]), sys.argv[2:]
    try:
        sys.stdout.buffer.write(unpack(given, limit, *path) if path else shrink(given, limit))
    except TooLarge as error:
        sys.stdout.write(str(error))
