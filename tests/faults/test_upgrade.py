import shutil
import sys
from functools import partial

from playwright.sync_api import expect

from tests.support.browsing import follow
from tests.support.postgres import free_port
from tests.support.server import ROOT, serving


def test_an_open_page_reloads_itself_after_an_upgrade(browser, tmp_path):
    for folder in ("campaign", "rules", "static", "templates"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    command = [sys.executable, "-c", "from campaign.hosting.cli import main; main()"]
    arguments = ("--demo", "--data-dir", tmp_path / "data", "--port", free_port())
    start = partial(serving, *arguments, command=command, cwd=tmp_path, DATABASE_URL="")
    page = browser.new_page()
    with start() as server:
        page.goto(server.link("Player").replace("127.0.0.1", "tenfoot.test"))
        follow(page, "Continue")
    expect(page.get_by_text("Not live. Trying")).to_be_visible()
    tabs = tmp_path / "templates" / "chrome" / "tabs.html"
    tabs.write_text(tabs.read_text().replace("More", "Upgraded"))
    with start():
        expect(page.get_by_role("button", name="Upgraded")).to_be_visible()
