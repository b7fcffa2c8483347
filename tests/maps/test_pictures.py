"""A picture for a map: taking it in, and what players get of it."""

import re
from io import BytesIO
from random import Random

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image, ImageDraw

from campaign.adventures.actions import arranging, writing
from campaign.adventures.actions.moving import enter_room
from campaign.archive.restoring import restore
from campaign.core.actions.undo import undo
from campaign.core.pictures import picture_folder, store_picture
from campaign.maps.actions import preparing, revealing
from campaign.maps.cutting import MOST_BYTES, Cutout
from campaign.maps.models import Map, RoomPin
from campaign.maps.pictures import store_map
from campaign.maps.showing import maps_to_keep
from rules.maps.shapes import Box, Patch, Shape, Stroke
from tests.adventures.keyed import bring_in
from tests.maps.mapped import FLOOR, GREEN, MAGENTA, a_map, box, colors_in, saved, with_a_picture
from tests.support.archives import archive_of
from tests.support.table import Table


def address(visitor, screen="play"):
    found = re.search(r'<image href="([^"]+)"', visitor.send("live", screen).text)
    return found and found[1]


def upload(gm, level, data, route="upload_map", **more):
    return gm.send(route, level.key, file=SimpleUploadedFile("map", data), **more)


def test_what_is_sent_is_the_same_whatever_is_under_the_fog_or_a_patch(table):
    size = 2400, 900
    strokes = (
        Stroke(box(0, 0.1, 0.95, 0.9)),
        Stroke(box(0.25, 0, 0.5, 1), hides=True),
        Stroke(Shape(((0.7, 0), (0.7, 1)), 0.05), hides=True),
    )
    patches = (Patch(box(0.1, 0.4, 0.15, 0.6), "#ffffff"),)
    covered = [box(0, 0, 1, 0.098), box(0.25, 0, 0.5, 1), box(0.651, 0, 0.749, 1), patches[0].shape]

    def sent(secret):
        image = Image.new("RGB", size, GREEN)
        for shape in covered:
            ImageDraw.Draw(image).polygon(shape.on(*size).points, secret)
        cutout = Cutout(store_map(table.campaign, saved(image)), Box(0, 0, *size), strokes, patches)
        parts = (None, Box(230, 330, 400, 99), Box(600, 300, 1, 1), Box(1, 1, 2399, 60))
        return [cutout.jpeg(table.campaign, part) for part in parts]

    assert (jpegs := sent(MAGENTA)) == sent((0, 255, 255))
    assert colors_in(jpegs[0]) == {GREEN}
    assert min(Image.open(BytesIO(jpegs[0])).getpixel((150, 225))) > 250


def test_an_address_lasts_only_as_long_as_what_it_showed(table, gm, alex):
    rooms = with_a_picture(table)
    assert address(alex) is None
    table.do(enter_room, rooms["Yard"].key)
    yard = alex.get(address(alex))
    assert (colors_in(yard.content), "no-store" in yard["Cache-Control"]) == ({GREEN}, True)
    assert Image.open(BytesIO(yard.content)).width < 210
    assert alex.get(address(alex), {"part": "0 0 600 400"}).status_code == 404
    assert alex.get(address(gm, "gm")).status_code == 403

    table.do(enter_room, rooms["Grinding floor"].key)
    assert colors_in(alex.get(both := address(alex)).content) == {GREEN, MAGENTA}
    table.do(undo, table.last_deed)
    assert alex.get(both).status_code == 404
    assert alex.get(address(alex)).content == yard.content

    table.do(revealing.set_mapping, by_hand=True, on_entering=True)
    assert (address(alex), alex.get(yard.request["PATH_INFO"]).status_code) == (None, 404)
    assert "level-map" not in alex.open("maps").text


def test_marking_up_hidden_ground_changes_nothing_for_players(table, alex):
    rooms = with_a_picture(table)
    table.do(enter_room, rooms["Yard"].key)
    before = alex.send("live", "play").text
    table.do(preparing.paint_patch, rooms["Yard"].level.key, Patch(FLOOR, "#000000"))
    table.do(preparing.outline_room, rooms["Loft"].key, FLOOR)
    assert alex.send("live", "play").text == before


def test_players_get_the_clean_copy_and_pins_outlast_a_new_picture(table, gm, alex):
    rooms = with_a_picture(table)
    level, pins = rooms["Yard"].level, [each.columns() for each in table.all(RoomPin)]
    table.do(enter_room, rooms["Grinding floor"].key)
    assert "will show" in gm.open("level_map", level.key).text
    assert "Crop them alike" in upload(gm, level, a_map(size=(99, 99)), "upload_clean_copy").text
    upload(gm, level, a_map(secret=GREEN, size=(900, 600)), "upload_clean_copy")
    upload(gm, level, a_map(size=(300, 200)))
    assert "will show" not in gm.open("level_map", level.key).text
    assert colors_in(alex.get(address(alex)).content) == {GREEN}
    assert colors_in(gm.get(address(gm, "gm")).content) == {GREEN, MAGENTA}
    assert [each.columns() for each in table.all(RoomPin)] == pins


def test_a_map_travels_in_an_archive_and_in_a_saved_page(table):
    table.do(enter_room, with_a_picture(table)["Yard"].key)
    copy = Table.around(restore(BytesIO(archive_of(table.campaign))).campaign)
    player = copy.visitor(copy.alex)
    assert colors_in(player.get(address(player)).content) == {GREEN}
    (kept,) = maps_to_keep(copy.records, copy.alex)
    assert kept.address.startswith("data:image/jpeg;base64,/9j/")


def test_a_page_of_the_adventures_pdf(table, gm):
    level = bring_in(table)["Yard"].level
    pages = [Image.new("RGB", (200, 20), color) for color in (MAGENTA, GREEN)]
    pdf = saved(pages[0], "PDF", save_all=True, append_images=pages[1:])
    table.set(level.adventure, pdf=store_picture(table.campaign, pdf, "pdf"))
    assert "no page 3" in gm.send("upload_map", level.key, page=3).text
    gm.send("upload_map", level.key, page=2)
    picture = table.one(Map).gms_copy
    assert picture.width == 4000
    assert colors_in(gm.open("map_picture", level.key, picture.key).content) == {GREEN}


def test_a_turned_photo_stands_upright_and_clear_ground_is_white(table):
    exif = Image.Exif()
    exif[0x0112] = 6
    turned = store_map(table.campaign, saved(Image.new("L", (40, 20)), "JPEG", exif=exif))
    assert (turned.width, turned.height) == (20, 40)
    clear = store_map(table.campaign, saved(Image.new("RGBA", (8, 8))))
    assert Image.open(BytesIO(Cutout.whole(clear).jpeg(table.campaign))).getcolors() == [
        (64, (255, 255, 255))
    ]


def test_even_noise_is_sent_small(table):
    noise = Image.frombytes("RGB", (1200, 1200), Random(1).randbytes(3 * 1200**2))
    picture = store_map(table.campaign, saved(noise, "BMP"))
    assert len(Cutout.whole(picture).jpeg(table.campaign)) <= MOST_BYTES


def test_a_file_that_cannot_be_a_map_is_refused_and_leaves_nothing(table, gm):
    level = bring_in(table)["Yard"].level
    assert "at most 40 megapixels" in upload(gm, level, saved(Image.new("1", (8000, 5001)))).text
    assert "not a picture" in upload(gm, level, a_map()[:900]).text
    assert "Choose a file" in gm.send("upload_map", level.key).text
    assert (table.all(Map), list(picture_folder(table.campaign).iterdir())) == ([], [])


@pytest.mark.parametrize(
    ("points", "message"),
    [("0 0 1", "pairs"), ("0 0 1 nan 1 1", "off the map"), ("0 0 1 1", "three corners")],
)
def test_a_bad_shape_is_refused(table, gm, points, message):
    level = with_a_picture(table)["Yard"].level
    assert message in gm.send("reveal_ground", level.key, points=points).text


def test_a_picture_of_another_shape_goes_under_revealed_ground_only_when_asked(table, gm):
    yard = with_a_picture(table)["Yard"]
    table.do(enter_room, yard.key)

    def replace_it(**more):
        return upload(gm, yard.level, a_map(size=(200, 400)), **more)

    assert "may see the wrong ground" in replace_it().text
    assert table.one(Map).gms_copy.width == 600
    replace_it(anyway="on")
    assert table.one(Map).gms_copy.width == 200


def test_a_room_that_moves_to_another_level_leaves_its_outline_behind(table):
    rooms = with_a_picture(table)
    yard, floor = rooms["Yard"], rooms["Grinding floor"]
    table.do(arranging.split_level, floor.key, "Upstairs")
    assert [pin.room for pin in table.all(RoomPin)] == [yard]
    floor.refresh_from_db()
    table.do(writing.edit_room, yard.key, floor.level.key, {}, {})
    assert table.all(RoomPin) == []
