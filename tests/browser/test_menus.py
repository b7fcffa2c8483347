from playwright.sync_api import expect

from campaign.play.actions.harm import damage
from tests.support.browsing import choose


def test_a_menu_works_by_keyboard_and_outlasts_a_push(table, sit):
    gm = sit(table.gm)
    gm.goto(gm.url.partition("/c/")[0] + table.url("sheet", "bran"))
    expect(gm.locator("body[data-connected]")).to_be_attached()
    button, first = gm.get_by_label("Level and class"), gm.get_by_text("Gain a level")
    button.press("Enter")
    gm.keyboard.press("ArrowDown")
    expect(first).to_be_focused()

    place = first.bounding_box()
    table.do(damage, ["bran"], "3")
    expect(gm.locator("#profile")).to_contain_text("7 / 10 HP")
    assert first.bounding_box() == place

    gm.keyboard.press("Escape")
    expect(first).to_be_hidden()
    expect(button).to_be_focused()
    button.click()
    gm.get_by_role("heading", name="Defenses").click()
    expect(first).to_be_hidden()

    choose(gm, "Manage this character", "Bench")
    expect(gm.get_by_role("button", name="Rejoin the party")).to_be_visible()
    expect(gm.locator(".menu[open]")).to_have_count(0)
