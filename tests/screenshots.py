"""Draws the README's pictures from the sample campaign."""

import tempfile

from playwright.sync_api import expect, sync_playwright

from tests.support.browsing import follow, press
from tests.support.programs import chromium
from tests.support.server import ROOT, serving


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        serving("--demo", "--data-dir", folder, DATABASE_URL="") as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=chromium())
        gm = browser.new_page(viewport={"width": 1366, "height": 768})
        player = browser.new_page(viewport={"width": 390, "height": 844}, color_scheme="dark")
        for page, who in ((gm, "GM"), (player, "Player")):
            page.goto(server.link(who))
            follow(page, "Continue")
        press(gm, "Start a fight", "The guardroom", "Tell them the name Goblin", "Initiative")
        press(gm, "Attack with Ogre", "Attack")
        expect(player.locator("#dock")).to_contain_text("attacks Bran")
        gm.mouse.move(0, 0)
        for page, name in ((gm, "gm-screen"), (player, "player-screen")):
            page.screenshot(path=ROOT / "docs" / f"{name}.png", animations="disabled")


if __name__ == "__main__":
    main()
