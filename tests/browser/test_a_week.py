"""The days between two sessions, from two phones and the GM's laptop."""

from datetime import date

import pytest
from django.db import connection
from playwright.sync_api import expect

from campaign.journeys.actions.tables import save_table
from campaign.sessions.actions.start_and_end import end_session
from campaign.sessions.actions.writing import write_up_session
from campaign.town.models import Order
from tests.browser.conftest import HOST, PHONE
from tests.support.browsing import fits_the_screen, follow, press
from tests.support.chat import standing_in
from tests.support.server import serving_and_told
from tests.support.table import Table
from tests.town.setting import carousing, write

pytestmark = pytest.mark.each_database

WELL = "The well is dry."
RECAP = "We sold the ring."


@pytest.fixture
def table(browser, server):
    table = Table()
    carousing(table)
    table.do(save_table, {"name": "Gossip", "text": f"{WELL} (False: it is flooded)"})
    write(table, "The Red Hand")
    return table


def go(page, *links):
    for name in links:
        page.get_by_role("link", name=name, exact=True).first.click()
    expect(page.locator("body[data-connected]")).to_be_attached()


def give_orders(alex, bea, gm):
    press(alex, "Orders")
    alex.get_by_label("In your own words").fill("I sell the ring")
    press(alex, "Carousing", "Give the order")
    expect(alex.get_by_role("list", name="Waiting")).to_contain_text("I sell the ring")
    assert fits_the_screen(alex)

    press(bea, "Orders", "Carousing", "Rest")
    bea.get_by_label("In your own words").fill("I follow Bran")
    bea.get_by_label("For the GM alone").check()
    press(bea, "Give the order")
    for phone in (alex, bea):
        phone.get_by_role("button", name="Close").click()
    expect(gm.locator("#journey")).to_contain_text("I follow Bran")


def tell_a_rumor(gm, alex):
    go(gm, "People", "Rumors")
    with gm.expect_navigation():
        gm.get_by_label("Draw from a table").click()
        gm.get_by_role("button", name="Gossip").click()
    press(gm, "Tell")
    gm.get_by_role("checkbox", name="Bran").check()
    follow(gm, "Tell")
    expect(gm.locator(".rumors")).to_contain_text("Bran")
    expect(alex.locator("#notices")).to_contain_text(f"Bran hears a rumor {WELL}")


def wind_a_clock(gm):
    go(gm, "Factions", "The Red Hand")
    press(gm, "New clock")
    gm.get_by_label("What happens").fill("Seize the mill")
    gm.get_by_label("Segments").fill("3")
    gm.get_by_label("Ticks by itself").fill("3")
    press(gm, "Save", "Tick Seize the mill")
    expect(gm.locator("#article")).to_contain_text("1 of 3")


def answer_and_pass_the_week(gm, alex, bea):
    go(gm, "Screen")
    press(gm, "Downtime")
    ring, following = gm.get_by_label("Bran: I sell"), gm.get_by_label("Mira: I follow")
    following.fill("He meets a stranger")
    ring.fill("It fetches 90 gp")
    ring.press("Enter")
    expect(alex.locator("#notices")).to_contain_text("It fetches 90 gp")
    following.press("Enter")
    expect(bea.locator("#notices")).to_contain_text("He meets a stranger")

    expect(gm.get_by_label("Bran is busy")).to_be_checked()
    expect(gm.get_by_label("Mira is busy")).not_to_be_checked()
    press(gm, "1 week")
    expect(gm.locator("#waiting")).to_contain_text("The Red Hand: Seize the mill")
    press(gm, "Go on")
    for phone in (alex, bea):
        expect(phone.locator("#clock")).to_contain_text("Day 8")


def post_the_recap(table, gm):
    """On servers of its own, which may call the stand-in. A cookie goes to every port."""

    def open_on(server, *route):
        gm.goto(server.origin.replace("127.0.0.1", HOST) + table.url(*route))

    session, home = table.in_session().game.session_key, gm.url
    table.do(write_up_session, session, {"recap": f"{RECAP} %%The stranger lied.%%"})
    table.do(end_session)
    with standing_in() as discord:
        discord.status = 503
        with serving_and_told(TENFOOT_CHAT_ORIGIN=discord.origin) as server:
            open_on(server, "chat")
            press(gm, "Connect a channel")
            gm.get_by_label("Webhook URL").fill(discord.address)
            follow(gm, "Connect")
            open_on(server, "session", session)
            expect(gm.get_by_text("A post cannot be withdrawn")).to_be_visible()
            follow(gm, "Publish the recap")
            open_on(server, "chat")
            expect(gm.get_by_text("Discord is failing")).to_be_visible(timeout=45_000)
        discord.status = 200
        workers = "--workers", 2 if connection.vendor == "postgresql" else 1
        with serving_and_told(*workers, TENFOOT_CHAT_ORIGIN=discord.origin) as server:
            open_on(server, "chat")
            expect(gm.get_by_text("Posted", exact=True)).to_be_visible(timeout=45_000)
            gm.goto(home)
    assert [text.split("\n\n")[1] for text in discord.texts] == [RECAP]


def set_the_next_game(table, gm, alex):
    """The GM's laptop is in Tokyo, and the phone in London."""
    for page, zone in ((gm, "Asia/Tokyo"), (alex, "Europe/London")):
        tools = page.context.new_cdp_session(page)
        tools.send("Emulation.setTimezoneOverride", {"timezoneId": zone})
    go(gm, "Sessions")
    press(gm, "Set the next game")
    gm.get_by_label("Day", exact=True).fill(f"{date.today().year + 1}-01-15")
    follow(gm, "Set the date")
    expect(gm.locator("#next-game")).to_contain_text("7:00 PM")
    expect(alex.locator("#notices")).to_contain_text("10:00 AM")
    press(alex, "Can't come")
    assert not table.character("bran").here


def read_offline(alex, browser, folder):
    go(alex, "Sheet")
    with alex.expect_download() as download:
        alex.get_by_role("link", name="Save a copy").click()
    download.value.save_as(file := folder / download.value.suggested_filename)
    with browser.new_context(offline=True, java_script_enabled=False, **PHONE) as phone:
        page = phone.new_page()
        page.goto(file.as_uri())
        for words in ("Saved for Alex", "100 XP", "10:00 GMT", WELL, RECAP):
            expect(page.get_by_text(words).first).to_be_visible()
        assert fits_the_screen(page)
    assert [s for s in ("flooded", "Seize", "stranger") if s in file.read_text("utf-8")] == []


def test_a_week(table, sit, browser, tmp_path):
    gm, alex, bea = map(sit, (table.gm, table.alex, table.bea))
    give_orders(alex, bea, gm)
    tell_a_rumor(gm, alex)
    wind_a_clock(gm)
    answer_and_pass_the_week(gm, alex, bea)
    assert (table.character("bran").xp, table.character("mira").xp) == (100, 0)
    assert table.all(Order) == []

    kept_from = {alex: ["follow Bran", "stranger"], bea: [WELL]}
    for phone, secrets in kept_from.items():
        go(phone, "Log")
        expect(phone.locator("#log")).to_contain_text("It fetches 90 gp")
        assert [s for s in (*secrets, "flooded", "Seize") if s in phone.content()] == []

    press(alex, "More")
    go(alex, "Rumors")
    press(alex, "Share")
    follow(alex, "Share")
    expect(bea.locator("#notices")).to_contain_text(WELL)

    post_the_recap(table, gm)
    set_the_next_game(table, gm, alex)
    read_offline(alex, browser, tmp_path)
