import shutil
import tempfile

from playwright.sync_api import expect, sync_playwright

from tests.support.browsing import press
from tests.support.server import ROOT, serving


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        serving("--demo", "--data-dir", folder, DATABASE_URL="") as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        gm, player = (browser.new_page(viewport={"width": 1366, "height": 768}) for _ in range(2))
        for page, who in ((gm, "GM"), (player, "Player")):
            page.goto(server.link(who))
            page.get_by_role("button").click()
        press(gm, "Vex: 3 of", 5)
        press(player, "Poison", 9)
        expect(gm.locator("#waiting")).to_contain_text("would fail")
        gm.mouse.move(0, 0)
        gm.screenshot(path=ROOT / "docs" / "gm-screen.png", animations="disabled")


if __name__ == "__main__":
    main()
