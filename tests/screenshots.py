"""Draws the README's pictures from the sample campaign."""

import tempfile
from io import BytesIO

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from tests.support.browsing import follow, new_context, press
from tests.support.programs import chromium
from tests.support.server import ROOT, serving

RULE = """\
When a PC drops to 0 HP
Roll 1d10 + wounds
1-3  Only winded. [HP = 1, out 1d6 rounds]
4-7  A scar to show. [wound "Gashed" -1 for 2d4 weeks]
8-9  Bleeding out. [dies in 1d6 turns unless treated]
10+  [save vs death; pass: out 1 day; fail: die]"""


def draw(page, name):
    """A palette makes the file much smaller."""
    page.mouse.move(0, 0)
    picture = Image.open(BytesIO(page.screenshot(animations="disabled"))).convert("RGB")
    picture.quantize(method=Image.Quantize.MAXCOVERAGE).save(
        ROOT / "docs" / f"{name}.png", optimize=True
    )


def seated(browser, link, width, height, **options):
    page = new_context(browser, viewport={"width": width, "height": height}, **options).new_page()
    page.goto(link)
    follow(page, "Continue")
    return page


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        serving("--demo", "--data-dir", folder, DATABASE_URL="") as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=chromium())
        gm = seated(browser, server.link("GM"), 1366, 768)
        phone = seated(browser, server.link("Player"), 390, 844, color_scheme="dark")
        expect(gm.get_by_text("3 skeletons", exact=True)).to_be_visible()
        draw(gm, "room")
        notices = phone.get_by_role("button", name="Dismiss")
        while notices.count():
            notices.first.click()
        draw(phone, "room-phone")

        gm.get_by_role("link", name="Rules", exact=True).click()
        gm.get_by_role("link", name="Write a rule").click()
        gm.get_by_label("Name", exact=True).fill("Old scars")
        gm.get_by_label("The rule", exact=True).fill(RULE)
        expect(gm.get_by_text("in place of the 0 HP rule")).to_be_visible()
        press(gm, "Try it")
        draw(gm, "house-rule")


if __name__ == "__main__":
    main()
