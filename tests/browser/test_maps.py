"""A map from its upload to the players' screens, and all that they receive on the way."""

import re
from base64 import b64decode
from contextlib import suppress
from io import BytesIO

import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import Error, expect

from campaign.adventures.actions.moving import enter_room
from campaign.maps.models import Map, Reveal, RoomPin
from tests.adventures.keyed import bring_in
from tests.maps.mapped import (
    GREEN,
    MAGENTA,
    YARD,
    box,
    colors_in,
    saved,
    with_a_drawing,
    with_a_picture,
)
from tests.support.browsing import press

KEY = """# Hush mill

### 1. Yard

Weeds. A door leads to room 2.

### 2. Hush vault

Hush, there is gold.
"""
SIZE = 1800, 1200


def planted_map():
    """Only the yard is green, and a secret is printed even there."""
    image = Image.new("RGB", SIZE, MAGENTA)
    pen = ImageDraw.Draw(image)
    pen.polygon(YARD.on(*SIZE).points, GREEN)
    pen.polygon(box(0.2, 0.2, 0.25, 0.25).on(*SIZE).points, MAGENTA)
    return saved(image, "JPEG", quality=95, subsampling=0, comment="Hush comment")


def on_screen(page, across, down):
    """Where a point of the map is, given in the map's proportions."""
    return page.locator("level-map").evaluate(
        """(map, [across, down]) => {
          const point = new DOMPoint(map.frame[2] * across, map.frame[3] * down);
          const { x, y } = point.matrixTransform(map.svg.getScreenCTM());
          return [x, y];
        }""",
        [across, down],
    )


def click(page, *points):
    with page.expect_response(lambda answer: answer.request.method == "POST"):
        for point in points:
            page.mouse.click(*on_screen(page, *point))


def drag(page, start, end):
    page.mouse.move(*on_screen(page, *start))
    page.mouse.down()
    page.mouse.move(*on_screen(page, *end), steps=4)
    with page.expect_response(lambda answer: answer.request.method == "POST"):
        page.mouse.up()


def touch(page, *moments):
    """Each moment is where all the fingers are."""
    session = page.context.new_cdp_session(page)
    for kind, fingers in zip(
        ["Start", *["Move"] * (len(moments) - 1), "End"], [*moments, []], strict=True
    ):
        points = [{"x": x, "y": y} for x, y in fingers]
        session.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})


class Wiretap:
    """All that one browser receives, its stream included."""

    def __init__(self, page):
        self.page, self.pictures, self.texts = page, [], []
        self.session = session = page.context.new_cdp_session(page)
        session.on("Network.eventSourceMessageReceived", lambda e: self.texts.append(e["data"]))
        session.on("Fetch.requestPaused", self.keep)
        session.send("Network.enable")
        kinds = [
            {"resourceType": kind, "requestStage": "Response"} for kind in ("Document", "Image")
        ]
        session.send("Fetch.enable", {"patterns": kinds})
        page.reload()
        expect(page.locator("body[data-connected]")).to_be_attached()

    def keep(self, paused):
        request = {"requestId": paused["requestId"]}
        # The page may have stopped wanting it.
        with suppress(Error):
            body = b64decode(self.session.send("Fetch.getResponseBody", request)["body"])
            self.note(f"{paused['request']['url']} {paused.get('responseHeaders')}", body)
            self.session.send("Fetch.continueRequest", request)

    def note(self, head, body):
        self.texts.append(f"{head} {body.decode('latin-1')}")
        if body.startswith(b"\xff\xd8"):
            self.pictures.append(body)

    def address(self):
        return self.page.locator("image").first.get_attribute("href")

    def fetch(self, address):
        status, body = self.page.evaluate(
            """async (address) => {
              const answer = await fetch(address, { cache: "force-cache" });
              return [answer.status, [...new Uint8Array(await answer.arrayBuffer())]];
            }""",
            address,
        )
        if status == 200:
            self.note(address, bytes(body))
        return status, bytes(body)

    def colors(self):
        return set().union(*map(colors_in, self.pictures))


@pytest.mark.main_path
def test_nothing_hidden_reaches_a_phone_or_the_display(table, sit):
    yard = bring_in(table, KEY)["Yard"]
    table.do(enter_room, yard.key)
    gm, taps = sit(table.gm), [Wiretap(sit(seat)) for seat in (table.alex, table.display)]
    screen = gm.url
    gm.goto(screen.replace("/gm/", f"/maps/{yard.level.key}/"))
    press(gm, "Add a map")
    file = {"name": "hush.jpg", "mimeType": "image/jpeg", "buffer": planted_map()}
    gm.get_by_label("A picture or a PDF").set_input_files(file)
    gm.get_by_role("button", name="Use it").click()
    expect(gm.locator("dialog progress")).to_be_visible()
    expect(gm.get_by_text("Printed numbers and secret doors will show")).to_be_visible()

    gm.get_by_label("Pin", exact=True).check()
    click(gm, (0.25, 0.5))
    click(gm, (0.75, 0.5))
    expect(gm.locator(".pin text")).to_have_text(["1", "2"])
    gm.get_by_label("Patch", exact=True).check()
    gm.get_by_role("radio", name="Rectangle").check()
    drag(gm, (0.19, 0.19), (0.26, 0.26))
    gm.get_by_label("Outline", exact=True).check()
    drag(gm, (0.11, 0.11), (0.39, 0.89))
    click(gm, (0.6, 0.1), (0.9, 0.1), (0.75, 0.9), (0.6, 0.1))
    expect(gm.locator(".outline")).to_have_count(2)
    assert [len(pin.outline["points"]) for pin in table.all(RoomPin)] == [4, 3]

    own = gm.locator("image").get_attribute("href")
    for tap in taps:
        expect(tap.page.locator("level-map .party")).to_be_attached()
        first = tap.address()
        for part in ("0+0+1+1", "0+0+30+30", "490+0+20+900", "150+90+140+110", "0+0+1800+1200"):
            status, body = tap.fetch(f"{first}?part={part}")
            assert status == 404 if part.endswith("1200") else MAGENTA not in colors_in(body)
        assert tap.fetch(own)[0] == 403
        assert tap.colors() == {GREEN}
        assert MAGENTA not in colors_in(tap.page.locator("level-map").screenshot())

    gm.goto(screen)
    gm.get_by_role("button", name="Show it all").click()
    gm.get_by_label("Reveal", exact=True).check()
    drag(gm, (0.5, 0.3), (0.9, 0.3))
    for tap in taps:
        expect(tap.page.locator("image")).not_to_have_attribute("href", first)
        assert MAGENTA in colors_in(tap.fetch(slip := tap.address())[1])
    press(gm, "Undo")
    for tap in taps:
        expect(tap.page.locator("image")).to_have_attribute("href", first)
        assert [tap.fetch(each)[0] for each in (slip, f"{slip}?part=0+0+99+99")] == [404, 404]
        assert tap.colors() == {GREEN, MAGENTA}
        assert any("level-map" in text for text in tap.texts)
        assert not re.search(f"Hush|{table.one(Map).gms_copy.key}", "".join(tap.texts))
        assert Image.open(BytesIO(tap.fetch(first)[1])).width < SIZE[0] / 3


def test_fingers_paint_and_pinch(table, visit):
    room = with_a_drawing(table)["1"]
    table.do(enter_room, room.key)
    gm = visit(table.gm.link, phone=True)
    gm.get_by_role("button", name="Continue").click()
    gm.goto(gm.url.replace("/gm/", f"/maps/{room.level.key}/"))
    gm.get_by_label("Reveal", exact=True).check()
    gm.locator("level-map").scroll_into_view_if_needed()
    x, y = on_screen(gm, 0.5, 0.5)
    scale = "document.querySelector('level-map').shown.scale"
    before = gm.evaluate(scale)
    touch(gm, [(x - 20, y), (x + 20, y)], [(x - 30, y), (x + 30, y)], [(x - 40, y), (x + 40, y)])
    gm.wait_for_function(f"() => {scale} > {before * 1.8}")
    gm.get_by_role("button", name="Show it all").tap()
    with gm.expect_response(lambda answer: answer.request.method == "POST"):
        touch(gm, *([on_screen(gm, across / 12, 8.5 / 11)] for across in (5.5, 6.5, 7.5)))
    _, stroke = table.all(Reveal)
    assert stroke.cells == [[5, 8], [6, 8], [7, 8]]


def test_a_picture_that_is_lost_on_the_way_is_asked_for_again(table, sit):
    table.do(enter_room, with_a_picture(table)["Yard"].key)
    phone = sit(table.alex)
    phone.route("**/seen/*/", lambda route: route.abort())
    with phone.expect_response(lambda answer: "/seen/" in answer.url and answer.ok) as answer:
        phone.reload()
    assert "?again=" in answer.value.url
