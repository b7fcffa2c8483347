"""Cutting what is revealed out of a picture.

Hidden pixels are replaced at full size, before anything is shrunk or compressed. So what comes
out is the same, byte for byte, whatever was under the fog or a patch.
"""

from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import cache, lru_cache, reduce
from itertools import chain
from math import ceil, floor, sqrt
from pathlib import Path
from typing import Any

from django.utils.crypto import salted_hmac
from PIL import Image, ImageColor, ImageDraw

from campaign.core.models import Campaign
from campaign.maps.ground import Ground
from campaign.maps.models import Picture
from campaign.maps.pictures import pixels_of
from rules.maps.shapes import Box, Patch, Shape, Stroke
from rules.refusal import Refusal

LONGEST_SIDE = 2048
MOST_BYTES = 280_000
PIXELS_AT_ONCE = 2_000_000
# The bounds of the revealed ground are found to within this many pixels.
COARSE = 8

# Screens ask together. The first has the work done, and the rest find it so. It is always on this
# thread, since each thread would keep the memory that it had used.
_CUTTER = ThreadPoolExecutor(1, "maps")


@dataclass(frozen=True)
class Cutout:
    picture: Picture
    # The part of it that is sent, in pixels.
    frame: Box
    # With none, there is no fog.
    strokes: tuple[Stroke, ...] = ()
    patches: tuple[Patch, ...] = ()

    @classmethod
    def whole(cls, picture: Picture) -> "Cutout":
        return cls(picture, Box(0, 0, picture.width, picture.height))

    @classmethod
    def for_players(cls, ground: Ground) -> "Cutout | None":
        picture = ground.map.players_copy
        if not picture or not (frame := _bounds(picture, strokes := ground.strokes())):
            return None
        patches = (each for each in ground.map.paint if _reach(each.shape, picture).overlap(frame))
        return cls(picture, frame, strokes, tuple(patches))

    @property
    def seal(self) -> str:
        """For its address, which lasts only as long as this is what may be seen."""
        return salted_hmac(__name__, repr(self), algorithm="sha256").hexdigest()[:20]

    def jpeg(self, campaign: Campaign, part: Box | None = None) -> bytes | None:
        """A part is measured from the frame's corner, and comes in finer detail."""
        frame, box = self.frame, self.frame
        if part:
            box = Box(frame.left + part.left, frame.top + part.top, part.width, part.height)
        if box.overlap(frame) != box:
            return None
        return _CUTTER.submit(self._unpacked_and_cut, campaign, box).result()

    def _unpacked_and_cut(self, campaign: Campaign, box: Box) -> bytes:
        return _cut(pixels_of(campaign, self.picture), self, box)


@lru_cache(maxsize=16)
def _cut(pixels: Path, cutout: Cutout, box: Box) -> bytes:
    factor = ceil(max(box.width, box.height) / LONGEST_SIDE)
    rows = factor * ceil(PIXELS_AT_ONCE / box.width / factor)
    bands = (
        _band(
            pixels, cutout, replace(box, top=box.top + y, height=min(rows, box.height - y)), factor
        )
        for y in range(0, int(box.height), rows)
    )
    return _small_enough(reduce(lambda above, band: above.join(band, "vertical"), bands))


def _band(pixels: Path, cutout: Cutout, box: Box, factor: int) -> Any:
    whole, picture = _libvips().Image.vipsload(str(pixels)), cutout.picture
    if (whole.width, whole.height) != (picture.width, picture.height):
        raise Refusal("That map's picture is damaged.")
    ground = whole.crop(box.left, box.top, box.width, box.height)
    if cutout.strokes:
        ground = _covered(ground, cutout, box)
    return ground.shrink(factor, factor, ceil=True).copy_memory()


def _small_enough(image: Any) -> bytes:
    """Lines and lettering bear compression better than shrinking."""
    quality = 80 if image.width * image.height < 500_000 else 60
    jpeg: bytes = image.jpegsave_buffer(Q=quality, keep="none")
    if len(jpeg) <= MOST_BYTES:
        return jpeg
    return _small_enough(image.resize(0.95 * sqrt(MOST_BYTES / len(jpeg)), kernel="linear"))


def _covered(ground: Any, cutout: Cutout, box: Box) -> Any:
    colors = list(dict.fromkeys(patch.color for patch in cutout.patches))
    size = int(box.width), int(box.height)
    vips = _libvips().Image

    def sheet(marks: Iterable[tuple[Shape, int]]) -> Any:
        _draw(drawn := Image.new("L", size), cutout.picture, box, marks)
        return vips.new_from_memory(drawn.tobytes(), *size, 1, "uchar")

    if colors:
        # A pixel of this sheet is 0 where there is no patch, or else the number of its color.
        paint = sheet((each.shape, colors.index(each.color) + 1) for each in cutout.patches)
        palette = bytes(chain((0, 0, 0), *map(ImageColor.getrgb, colors)))
        lookup = vips.new_from_memory(palette, len(colors) + 1, 1, 3, "uchar")
        ground = paint.ifthenelse(paint.maplut(lookup), ground)
    # The fog is black, which takes half the time of any other color.
    return ground & sheet(_inks(cutout.strokes))


def _inks(strokes: Iterable[Stroke]) -> Iterator[tuple[Shape, int]]:
    return ((stroke.shape, 0 if stroke.hides else 255) for stroke in strokes)


def _draw(
    sheet: Image.Image,
    picture: Picture,
    box: Box,
    marks: Iterable[tuple[Shape, int]],
    step: int = 1,
) -> None:
    pen = ImageDraw.Draw(sheet)
    for shape, ink in marks:
        placed = shape.on(picture.width, picture.height)
        # Whole pixels first, so that every part of a picture has its edge in the same place.
        points = [
            ((round(x) - box.left) // step, (round(y) - box.top) // step) for x, y in placed.points
        ]
        if not placed.radius:
            pen.polygon(points, fill=ink)
            continue
        radius = round(placed.radius / step)
        pen.line(points, fill=ink, width=2 * radius + 1)
        for point in points:
            pen.circle(point, radius, fill=ink)


def _bounds(picture: Picture, strokes: tuple[Stroke, ...]) -> Box | None:
    whole = Box(0, 0, picture.width, picture.height)
    sheet = Image.new("L", (ceil(picture.width / COARSE), ceil(picture.height / COARSE)))
    _draw(sheet, picture, whole, _inks(strokes), COARSE)
    if not (found := sheet.getbbox()):
        return None
    left, top, right, bottom = (each * COARSE for each in found)
    return Box.around([(left, top), (right, bottom)], COARSE).overlap(whole)


def _reach(shape: Shape, picture: Picture) -> Box:
    placed = shape.on(picture.width, picture.height)
    return Box.around(((floor(x), floor(y)) for x, y in placed.points), ceil(placed.radius) + 3)


@cache
def _libvips() -> Any:
    """A server whose tables have no picture for a map is spared its start and its memory."""
    import pyvips

    pyvips.cache_set_max(0)
    return pyvips
