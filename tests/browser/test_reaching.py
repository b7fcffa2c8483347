"""The two ways that phones reach Tenfoot: home Wi-Fi, and an HTTPS proxy."""

import re
import sys
from contextlib import ExitStack
from io import BytesIO

import pytest
import zxingcpp
from PIL import Image, ImageOps
from playwright.sync_api import expect

from tests.browser.conftest import HOST, LAPTOP, PHONE
from tests.support.browsing import follow, new_context, press
from tests.support.migrated import copy_migrated_database
from tests.support.proxy import serving_https
from tests.support.remote import Remote
from tests.support.server import ROOT, serving

# The network is a stand-in: every address is loopback, and the browser finds HOST there.
ON_HOME_WIFI = f"""
from campaign.hosting import cli, network
listen = network.listen
def listen_on_loopback(host, port):
    assert host == "0.0.0.0"
    return listen("127.0.0.1", port)
network.listen, network.lan_addresses = listen_on_loopback, lambda **_: ["{HOST}"]
cli.main()
"""
HALVES = {" ": (0, 0), "▀": (255, 0), "▄": (0, 255), "█": (255, 255)}


@pytest.fixture
def device(browser):
    with ExitStack() as stack:
        yield lambda **kind: stack.enter_context(new_context(browser, **kind)).new_page()


def scan(picture):
    (code,) = zxingcpp.read_barcodes(picture)
    return code.text


def terminal(banner):
    """The printed code, as a dark terminal shows it."""
    lines = re.findall(r"^[ ▀▄█]{20,}$", banner, re.MULTILINE)
    dots = bytes(HALVES[each][half] for line in lines for half in (0, 1) for each in line)
    picture = Image.frombytes("L", (len(lines[0]), 2 * len(lines)), dots)
    return ImageOps.scale(picture, 8, Image.Resampling.NEAREST)


def test_a_phone_joins_by_the_codes_that_lan_prints_and_shows(device, tmp_path):
    copy_migrated_database(tmp_path)
    arguments = ("--lan", "--demo", "--data-dir", tmp_path)
    command = [sys.executable, "-c", ON_HOME_WIFI]
    with (
        serving(*arguments, command=command, cwd=ROOT, DATABASE_URL="") as server,
        Remote(server.link("GM")) as gm,
    ):
        phone, lan = device(**PHONE), server.origin.replace("127.0.0.1", HOST)
        assert scan(terminal(server.banner)) == server.link("Phones on this network") == f"{lan}/"
        phone.goto(f"{lan}/")
        expect(phone.get_by_text("scan the code on their screen")).to_be_visible()

        # The GM is at 127.0.0.1, which must not be what the code says.
        laptop = device(**LAPTOP)
        laptop.set_content(gm.get(f"{gm.home}invite/").text)
        link = scan(Image.open(BytesIO(laptop.get_by_alt_text("QR code").screenshot())))
        assert link.startswith(f"{lan}/join/")
        expect(laptop.get_by_label("Join link")).to_have_value(link)

        phone.goto(link)
        phone.get_by_label("Your name").fill("Quinn")
        follow(phone, "Join")
        expect(phone.get_by_text("Who will you play?")).to_be_visible()
        gm.act("box/", text="Welcome, Quinn.", to="everyone")
        expect(phone.locator("#log")).to_contain_text("Welcome, Quinn.")


def test_a_phone_behind_an_https_proxy_is_pushed_to_until_its_seat_goes(table, device, tmp_path):
    table.in_a_dungeon()
    with serving_https(tmp_path, HOST) as (public, _):
        gm = device(**LAPTOP, ignore_https_errors=True)
        phone = device(**PHONE, ignore_https_errors=True)
        for page, seat in ((gm, table.gm), (phone, table.alex)):
            # With no polling to fall back on, only a stream can bring a change.
            page.route("**/live/**", _only_streams)
            page.goto(public + seat.link)
            follow(page, "Continue")
        for clock in ("08:10", "08:20"):
            press(gm, "Next turn")
            expect(phone.locator("#clock")).to_contain_text(clock)

        phone.unroute("**/live/**")
        gm.get_by_role("link", name="Setup").click()
        gm.get_by_role("button", name="Link and name of Alex").click()
        gm.once("dialog", lambda question: question.accept())
        follow(gm, "Reset link")
        expect(phone.get_by_text("There is nothing here for you")).to_be_visible()


def _only_streams(route):
    return route.continue_() if route.request.method == "GET" else route.abort()
