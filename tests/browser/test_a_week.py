"""The days between two sessions, from two phones and the GM's laptop."""

import pytest
from playwright.sync_api import expect

from campaign.journeys.actions.tables import save_table
from campaign.town.models import Order
from tests.support.browsing import fits_the_screen, follow, press
from tests.support.table import Table
from tests.town.setting import carousing, write

WELL = "The well is dry."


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


def test_a_week(table, sit):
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
