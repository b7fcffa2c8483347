from playwright.sync_api import expect

from campaign.characters.actions.retainers import hire
from campaign.characters.models import Item
from campaign.play.actions.dying import mark_dead
from tests.support.browsing import fits_the_screen, follow, press


def go(page, tab):
    page.get_by_role("link", name=tab, exact=True).click()
    expect(page.locator("body[data-connected]")).to_be_attached()


def test_the_shop_keeps_up_with_the_purse_and_forgets_the_last_count(table, sit):
    table.set(table.character("bran"), gp=129)
    alex = sit(table.alex)
    go(alex, "Gear")
    press(alex, "Shop", "Buy Grappling hook")
    expect(alex.locator("#shop-purse")).to_contain_text("104 gp")
    alex.get_by_label("How many").fill("6")
    press(alex, "Buy Torch", "Buy Lantern")
    expect(alex.locator("#shop-purse")).to_contain_text("92 gp, 8 sp")
    assert [item.quantity for item in table.all(Item)] == [1, 6, 1]


def test_a_drafts_name_survives_a_reload(table, sit):
    alex = sit(table.alex)
    press(alex, "More", "Make a new character")
    follow(alex, "Roll 3d6")
    alex.get_by_label("Name", exact=True).fill("Wen")
    alex.reload()
    expect(alex.get_by_label("Name", exact=True)).to_have_value("Wen")
    alex.get_by_label("Name", exact=True).fill("Wenna")
    with alex.expect_response("**/name/"):
        alex.keyboard.press("Enter")
    press(alex, "Thief")
    assert table.log[-1] == "Wenna's class is Thief"


def test_a_player_goes_on_as_a_retainer_and_takes_on_the_other(table, sit):
    for name in ("Tam", "Nell"):
        table.do(hire, "bran", "fighter", 1, name, {"wage": 100, "payday": 1})
    table.do(mark_dead, "bran", "Rocks")
    alex = sit(table.alex)
    follow(alex, "Play your retainer Tam")
    go(alex, "Sheet")
    press(alex, "Take on Nell")
    expect(alex.locator("#pursuits")).to_contain_text("Retainers: 1 of")
    assert fits_the_screen(alex)
    go(alex, "Gear")
    go(alex, "Nell")
    expect(alex.get_by_role("heading", name="Purse")).to_be_visible()
