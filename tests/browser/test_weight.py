"""What a player's phone fetches to show the live screen."""

import pytest
from playwright.sync_api import expect

from campaign.characters.actions.paper import make_up
from campaign.core.actions.notes import jot
from campaign.play.actions.harm import damage
from tests.browser.conftest import PHONE
from tests.support.browsing import close

FETCHED = """document.fonts.ready.then(() => performance.getEntries()
  .filter((each) => each.transferSize).map((each) => [each.name, each.transferSize]))"""


@pytest.fixture
def phone(browser, table, sit):
    """A seated phone with nothing in its cache, and the address of a busy table's Play."""
    for kind in ("fighter", "cleric", "thief", "elf", "dwarf"):
        key = table.do(make_up, kind, 3, "").creature.key
        table.do(damage, [key], "1")
        table.do(jot, f"The {kind} comes down the stair.", "everyone")
    seated = sit(table.alex)
    context = browser.new_context(storage_state=seated.context.storage_state(), **PHONE)
    yield context, seated.url
    close(context)


def fetched(context, address):
    page = context.new_page()
    page.goto(address)
    expect(page.locator("body[data-connected]")).to_be_attached()
    return dict(page.evaluate(FETCHED))


def test_a_first_visit_is_light_and_a_second_fetches_only_the_page(phone):
    context, address = phone
    first = fetched(context, address)
    fonts = [size for name, size in first.items() if name.endswith(".woff2")]
    assert len(fonts) == 2
    assert sum(first.values()) <= 110_000, first
    assert sum(first.values()) - sum(fonts) <= 50_000, first
    assert list(fetched(context, address)) == [address]


def test_text_shows_before_the_fonts_arrive(phone):
    context, address = phone
    page, held = context.new_page(), []
    page.route("**/*.woff2", lambda route: held.append(route))
    page.goto(address, wait_until="domcontentloaded")
    expect(page.locator("body[data-connected]")).to_be_attached()
    fonts = page.evaluate("[...document.fonts].map((font) => [font.status, font.display])")
    assert fonts == [["loading", "swap"]] * 2
    expect(page.get_by_role("heading", name="Bran")).to_be_visible()
    for route in held:
        route.abort()
