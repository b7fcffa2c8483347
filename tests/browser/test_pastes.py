from playwright.sync_api import expect

from campaign.characters.models import Item
from tests.support.browsing import fits_the_screen, press


def test_a_hoard_is_read_as_it_is_typed_and_its_question_is_answered_in_place(table, sit):
    gm = sit(table.gm)
    press(gm, "Treasure")
    box, reading = gm.get_by_label("What was found"), gm.locator(".as-read")
    box.fill("200 gp\n3 garnets, 50 gp\nSilver ring\nThe lid is trapped.\nSword -1")
    expect(reading).to_contain_text("1 to settle")
    gm.get_by_label("In all", exact=True).check()
    expect(reading).to_contain_text("250 XP")
    gm.get_by_label("Each", exact=True).check()
    expect(reading).to_contain_text("350 XP")
    gm.get_by_label("Silver ring: True name").press_sequentially("Ring of weakness", delay=60)
    expect(reading).to_contain_text("Really Ring of weakness")
    box.fill("100 gp\n3 garnets, 50 gp\nSilver ring, 5 gp\nThe lid is trapped.\nSword -1")
    expect(reading).to_contain_text("255 XP")
    press(gm, "Put it in the stash")
    assert [(each.name, each.quantity, each.true_name) for each in table.all(Item)] == [
        ("Garnets", 3, ""),
        ("Silver ring", 1, "Ring of weakness"),
        ("Sword", 1, "Sword -1"),
    ]


def test_gear_is_asked_about_on_a_phone(table, sit):
    alex = sit(table.alex)
    alex.goto(alex.url.split("/c/")[0] + table.url("add_gear", "bran"))
    alex.get_by_label("One a line").fill("Salve (3)\n1 week of iron rations\nRusty sword\nArrows")
    alex.get_by_label("3 charges").check()
    expect(alex.locator(".as-read")).not_to_contain_text("to settle")
    assert fits_the_screen(alex)
    press(alex, "Add")
    assert table.one(Item, name="Salve").charges == 3


def test_a_paste_comes_back_after_a_reload_with_its_answers(table, sit):
    gm = sit(table.gm)
    press(gm, "Treasure")
    gm.get_by_label("What was found").fill("3 garnets, 50 gp\nSilver ring")
    gm.get_by_label("Each", exact=True).check()
    gm.get_by_label("Silver ring: True name").fill("Ring of weakness")
    expect(gm.locator(".as-read")).to_contain_text("Really Ring of weakness")
    gm.on("dialog", lambda asked: asked.accept())
    gm.reload()
    press(gm, "Treasure")
    expect(gm.locator(".as-read")).to_contain_text("Really Ring of weakness")
    expect(gm.get_by_label("Each", exact=True)).to_be_checked()
    press(gm, "Put it in the stash")
    assert [each.true_name for each in table.all(Item)] == ["", "Ring of weakness"]
