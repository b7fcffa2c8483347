"""A tap whose answer never comes."""

import pytest
from playwright.sync_api import expect

from campaign.play.actions.harm import damage
from tests.support.browsing import press

pytestmark = pytest.mark.each_database

ASKING = "**/taps/*/"


@pytest.fixture
def lose_answer(server):
    """The next tap reaches the server. Then the page hears nothing of it until `reconnect`."""

    def lose_answer(page):
        def deliver(route):
            if route.request.method != "POST":
                return route.fallback()
            address = server.origin + route.request.url[route.request.url.index("/c/") :]
            headers = route.request.all_headers() | {"origin": server.origin}
            assert route.fetch(url=address, headers=headers, max_redirects=0).status < 400
            lost.append(address)
            return route.abort()

        lost = []
        page.route(ASKING, lambda route: route.abort())
        page.route(lambda url: "/live/" not in url, lambda r: r.fallback() if lost else deliver(r))

    return lose_answer


def reconnect(page):
    page.unroute(ASKING)
    page.context.set_offline(False)


def tap_in_vain(page, name):
    page.get_by_role("button", name=name, exact=True).click()
    expect(page.get_by_role("alert")).to_contain_text("No connection")


@pytest.fixture
def alex(table, sit, lose_answer):
    """Has tapped 3 on the pad at 10 HP, and heard nothing."""
    page = sit(table.alex)
    page.clock.install()
    press(page, "Hit points")
    lose_answer(page)
    tap_in_vain(page, "3")
    return page


@pytest.mark.main_path
def test_it_settles_itself_when_the_connection_returns(table, alex):
    alex.context.set_offline(True)
    alex.clock.fast_forward(65_000)
    reconnect(alex)
    expect(alex.locator("#reports")).to_have_text("“Bran: 3” counted once.")
    expect(alex.get_by_role("dialog")).to_be_hidden()
    expect(alex.locator("#own-hp")).to_contain_text("7 / 10")
    assert table.creature("bran").hp == 7


@pytest.mark.main_path
def test_trying_again_counts_once_however_much_later(table, alex):
    alex.clock.fast_forward(3_600_000)
    press(alex, 3)
    expect(alex.locator("#reports")).to_contain_text("counted once")
    assert table.creature("bran").hp == 7


def test_it_is_settled_after_a_reload(table, alex):
    alex.reload()
    reconnect(alex)
    expect(alex.locator("#reports")).to_have_text("“Bran: 3” counted once.")
    assert table.creature("bran").hp == 7


def test_a_second_hit_of_the_same_size_is_another_hit(alex):
    alex.get_by_role("button", name="Close").click()
    press(alex, "Hit points", 3)
    expect(alex.locator("#own-hp")).to_contain_text("4 / 10")


def test_the_open_pad_shows_the_hit_points_as_they_are_now(alex):
    expect(alex.locator("#dialog-title")).to_have_text("Bran 7 / 10")


def test_trying_a_button_again_counts_once_and_the_next_press_counts(table, sit, lose_answer):
    gm = sit(table.in_a_dungeon().gm)
    lose_answer(gm)
    tap_in_vain(gm, "Next turn")
    press(gm, "Next turn", "Next round")
    expect(gm.locator("#clock")).to_contain_text("round 2")
    expect(gm.locator("#clock")).to_contain_text("08:10")
    press(gm, "Next turn")
    expect(gm.locator("#clock")).to_contain_text("08:20")


def test_settling_fetches_the_answer_that_was_lost(table, sit, lose_answer):
    gm = sit(table.gm)
    press(gm, "End session")
    lose_answer(gm)
    gm.get_by_role("dialog").get_by_role("button", name="End session").click()
    expect(gm.get_by_role("alert")).to_contain_text("No connection")
    reconnect(gm)
    expect(gm.get_by_role("dialog")).to_contain_text("recap")
    expect(gm.locator("#reports")).to_contain_text("counted once")


def test_settling_keeps_what_was_typed_since(table, sit, lose_answer):
    gm = sit(table.gm)
    press(gm, "Mira: 10 of")
    lose_answer(gm)
    tap_in_vain(gm, "3")
    gm.get_by_label("Amount").fill("2d")
    reconnect(gm)
    expect(gm.locator("#reports")).to_contain_text("“Mira: 3” counted once")
    expect(gm.get_by_label("Amount")).to_have_value("2d")


def test_one_that_never_arrived_says_so_and_is_left_to_the_player(table, sit):
    alex = sit(table.alex)
    press(alex, "Hit points")
    alex.context.set_offline(True)
    tap_in_vain(alex, "3")
    table.do(damage, ["bran"], "1")
    alex.context.set_offline(False)
    expect(alex.locator("#reports")).to_contain_text("“Bran: 3” did not go through")
    assert table.creature("bran").hp == 9
    press(alex, 3)
    expect(alex.locator("#own-hp")).to_contain_text("6 / 10")
    expect(alex.locator("#reports")).not_to_contain_text("did not")
