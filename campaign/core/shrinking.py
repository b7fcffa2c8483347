"""Making a picture small, in little time and memory however large it is.

Pillow reads the header, to say what it would cost. libvips does the work, since it shrinks a
picture as it reads it, where Pillow would first hold a WebP four times over.
"""

from threading import Lock
from typing import IO, Any

import pyvips
from PIL import Image
from PIL.TiffImagePlugin import BITSPERSAMPLE

from rules.refusal import Refusal

FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "AVIF")
MOST_MEGAPIXELS = 80
LONGEST_EDGE = 30_000
# What one picture may come to when it is unpacked.
MOST_MEGABYTES_UNPACKED = 160
BYTES_A_PIXEL = {"WEBP": 4, "GIF": 5, "BMP": 10, "AVIF": 12}
UNREADABLE = "That file is not a picture that Tenfoot can read. Try a JPEG or a PNG."

# However many arrive together, they need the memory of one.
_ONE_AT_A_TIME = Lock()
pyvips.cache_set_max(0)


def shrink(file: IO[bytes], longest_side: int) -> bytes:
    """An upright WebP, with no metadata."""
    try:
        with _ONE_AT_A_TIME:
            small = _thumbnail(file, longest_side).colourspace("srgb")
            return bytes(small.webpsave_buffer(Q=85, effort=2, keep="none"))
    except Refusal:
        raise
    except (Image.DecompressionBombError, Image.DecompressionBombWarning) as error:
        raise Refusal(f"A picture can be at most {MOST_MEGAPIXELS} megapixels.") from error
    except (OSError, ValueError, SyntaxError, RuntimeError, pyvips.Error) as error:
        raise Refusal(UNREADABLE) from error


def _thumbnail(file: IO[bytes], longest_side: int) -> Any:
    with Image.open(file, formats=FORMATS) as header:
        _check_size(header, _bytes_a_pixel(header))
        # libvips has no reader for these.
        if header.format == "BMP":
            whole = pyvips.Image.new_from_memory(
                header.convert("RGB").tobytes(), *header.size, 3, "uchar"
            )
            return whole.copy(interpretation="srgb").thumbnail_image(longest_side, size="down")
    file.seek(0)
    return pyvips.Image.thumbnail_buffer(
        file.read(), longest_side, size="down", option_string="fail_on=error", output_profile="srgb"
    )


def _bytes_a_pixel(header: Any) -> float:
    if header.format in BYTES_A_PIXEL:
        return BYTES_A_PIXEL[header.format]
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


def _check_size(header: Image.Image, bytes_a_pixel: float) -> None:
    megapixels = header.width * header.height / 10**6
    if megapixels > MOST_MEGAPIXELS:
        raise Refusal(f"A picture can be at most {MOST_MEGAPIXELS} megapixels.")
    if max(header.size) > LONGEST_EDGE:
        raise Refusal(f"A picture can be at most {LONGEST_EDGE:,} pixels wide or high.")
    if megapixels * bytes_a_pixel > MOST_MEGABYTES_UNPACKED:
        raise Refusal(
            f"That picture has {megapixels:.0f} megapixels, and this kind of {header.format} can "
            f"have {MOST_MEGABYTES_UNPACKED / bytes_a_pixel:.0f}. Make it smaller, or save it as "
            f"a plain JPEG, which can have {MOST_MEGAPIXELS}."
        )
