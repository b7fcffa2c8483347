"""Levels with maps to play on."""

import json
from io import BytesIO

from PIL import Image, ImageDraw

from campaign.adventures.models import Room
from campaign.core.pictures import store_picture
from campaign.maps.actions.preparing import outline_room, set_map_picture
from campaign.maps.models import Picture
from campaign.maps.pictures import KIND, store_map
from rules.maps.shapes import Shape
from tests.adventures.keyed import bring_in

MAGENTA, GREEN = (255, 0, 255), (0, 160, 0)


def box(left, top, right, bottom):
    return Shape(((left, top), (right, top), (right, bottom), (left, bottom)))


YARD, FLOOR = box(0.1, 0.1, 0.4, 0.9), box(0.6, 0.1, 0.9, 0.9)


def saved(image, kind="PNG", **options):
    image.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def a_map(secret=MAGENTA, size=(600, 400)):
    """The yard is green, and every pixel outside it is the secret color."""
    image = Image.new("RGB", size, secret)
    ImageDraw.Draw(image).polygon(YARD.on(*size).points, GREEN)
    return saved(image)


def a_stored_map(table):
    """As after a restore, it is not unpacked until somebody looks, which most tests never do."""
    return Picture(store_picture(table.campaign, a_map(), KIND), 600, 400)


def colors_in(jpeg):
    """Which of the planted colors it has any trace of."""
    image = Image.open(BytesIO(jpeg)).convert("RGB")
    pixels = [color for _, color in image.getcolors(image.width * image.height)]
    return {
        *(GREEN for red, green, blue in pixels if green > max(red, blue) + 100),
        *(MAGENTA for red, green, blue in pixels if min(red, blue) > green + 60),
    }


def with_a_picture(table, data=None):
    """The mill's rooms by title, with the yard and the grinding floor outlined."""
    rooms = bring_in(table)
    picture = store_map(table.campaign, data) if data else a_stored_map(table)
    table.do(set_map_picture, rooms["Yard"].level.key, picture)
    table.do(outline_room, rooms["Yard"].key, YARD)
    table.do(outline_room, rooms["Grinding floor"].key, FLOOR)
    return rooms


def dungeon(vault=(0, -6, 3, 3)):
    """Room 1, a door and a corridor east to 2, and a secret door north to 3."""
    rects = [(0, 0, 3, 3), (3, 1, 1, 1), (4, 1, 3, 1), (7, 0, 3, 3), (1, -1, 1, 1), (1, -3, 1, 2)]
    doors = [(3, 1, 1, 1), (1, -1, 0, 6)]
    return json.dumps(
        {
            "title": "The Warren",
            "rects": [dict(zip("xywh", each, strict=True)) for each in (*rects, vault)],
            "doors": [{"x": x, "y": y, "dir": {"x": way}, "type": t} for x, y, way, t in doors],
            "notes": [{"ref": "3", "text": "SECRET hoard", "pos": {"x": 1, "y": -4}}],
        }
    )


def with_a_drawing(table, text=None):
    """Its rooms, by number."""
    level = next(iter(bring_in(table, text or dungeon()).values())).level
    return {room.number: room for room in Room.objects.filter(level=level)}
