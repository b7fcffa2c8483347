import pytest
from playwright.sync_api import expect

from campaign.core.actions.notes import jot
from campaign.play.actions.harm import damage
from tests.support.browsing import press


@pytest.mark.main_path
def test_what_is_half_done_survives_a_push(table, sit):
    gm, alex = sit(table.gm), sit(table.alex)
    gm.locator("#box").fill("The door is")
    alex.get_by_label("Who sees it").select_option(label="GM only")
    gm.get_by_label("Pick Bran").check()
    press(gm, "Mira: 10 of 10 HP")
    gm.get_by_label("Amount").fill("2d")

    press(alex, "Hit points", 3)
    expect(gm.locator("#hp-bran")).to_contain_text("7 / 10")
    expect(gm.get_by_label("Amount")).to_have_value("2d")
    expect(gm.get_by_label("Amount")).to_be_focused()
    expect(gm.get_by_label("Pick Bran")).to_be_checked()
    expect(gm.locator("#box")).to_have_value("The door is")
    expect(alex.get_by_label("Who sees it")).to_have_value("gm")


def test_a_page_that_lost_its_connection_says_so_and_catches_up(table, sit):
    gm, alex = sit(table.gm), sit(table.alex)
    alex.context.set_offline(True)
    expect(alex.get_by_text("Not live. Trying")).to_be_visible()
    press(gm, "Bran: 10 of 10 HP", 4)
    expect(gm.locator("#hp-bran")).to_contain_text("6 / 10")
    expect(alex.locator("#own-hp")).to_contain_text("10 / 10")
    alex.context.set_offline(False)
    expect(alex.locator("#own-hp")).to_contain_text("6 / 10")
    expect(alex.get_by_text("Not live. Trying")).to_be_hidden()


def test_polling_takes_over_where_the_stream_is_held_back(table, sit):
    gm, alex = sit(table.gm), sit(table.alex)
    held = []
    alex.route(
        "**/live/**", lambda r: held.append(r) if r.request.method == "GET" else r.continue_()
    )
    alex.reload()
    press(gm, "Next turn")
    expect(alex.locator("#clock")).to_contain_text("08:10")
    held[0].abort()


@pytest.mark.main_path
def test_a_double_click_counts_once(table, sit):
    gm = sit(table.in_a_dungeon().gm)
    gm.get_by_role("button", name="Next turn").dblclick(delay=60)
    press(gm, "Next round")
    expect(gm.locator("#clock")).to_contain_text("round 2")
    expect(gm.locator("#clock")).to_contain_text("08:10")


@pytest.mark.main_path
def test_a_refusal_is_shown_and_what_was_typed_is_kept(table, sit):
    gm = sit(table.gm)
    box = gm.locator("#box")
    box.fill("2d6+")
    box.press("Enter")
    expect(gm.get_by_role("alert")).to_contain_text("ends too soon")
    expect(box).to_have_value("2d6+")
    box.fill("2d6+1")
    box.press("Enter")
    expect(box).to_have_value("")


@pytest.mark.main_path
def test_a_revoked_seat_loses_its_screen(table, sit):
    alex, gm = sit(table.alex), sit(table.gm)
    gm.get_by_role("link", name="Setup").click()
    press(gm, "Link and name of Alex")
    gm.on("dialog", lambda question: question.accept())
    gm.get_by_role("button", name="Revoke seat").click()
    expect(alex.get_by_text("There is nothing here for you")).to_be_visible()


def test_a_tap_made_offline_says_so_and_is_never_applied(table, sit):
    gm = sit(table.in_a_dungeon().gm)
    gm.context.set_offline(True)
    gm.get_by_role("button", name="Next turn").click()
    expect(gm.get_by_role("alert")).to_contain_text("No connection")
    gm.context.set_offline(False)
    press(gm, "Next round")
    expect(gm.locator("#clock")).to_contain_text("round 2")
    expect(gm.locator("#clock")).to_contain_text("08:00")


@pytest.mark.main_path
def test_a_phone_that_slept_catches_up(table, sit):
    gm, alex = sit(table.gm), sit(table.alex)
    hide = (
        "hidden => "
        "{ Object.defineProperty(document, 'hidden', {value: hidden, configurable: true}); "
        "document.dispatchEvent(new Event('visibilitychange')) }"
    )
    alex.evaluate(hide, True)
    press(gm, "Bran: 10 of 10 HP", 4)
    alex.evaluate(hide, False)
    expect(alex.locator("#own-hp")).to_contain_text("6 / 10")


def test_ten_tabs_in_one_browser_all_work(table, sit):
    first = sit(table.alex)
    tabs = [first, *(first.context.new_page() for _ in range(9))]
    for tab in tabs[1:]:
        tab.goto(first.url)
    press(tabs[4], "Hit points", 3)
    for tab in tabs:
        expect(tab.locator("#own-hp")).to_contain_text("7 / 10")


@pytest.mark.main_path
def test_rows_and_lines_pushed_one_at_a_time_add_up_to_the_page(table, sit):
    gm, alex = sit(table.gm), sit(table.alex)
    alex.evaluate(
        "window.flashed = []; Element.prototype.animate = function () { flashed.push(this.id) }"
    )
    for _ in range(25):
        table.do(jot, "A note.")
    table.do(damage, ["mira"], "1")
    press(alex, "Hit points", 1)
    expect(gm.locator("#hp-bran")).to_contain_text("9 / 10")
    press(gm, "Bran: 9 of 10 HP", 4)
    for page in (gm, alex):
        expect(page.locator("#log li").first).to_contain_text("Bran takes 4")
    alex.wait_for_function("() => flashed.includes('own-hp')")
    for page in (gm, alex):
        pushed = page.locator("#party, #log").all_inner_texts()
        page.reload()
        assert page.locator("#party, #log").all_inner_texts() == pushed
