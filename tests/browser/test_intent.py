"""A press does what was meant, once, and with only the choices made for it."""

from dataclasses import replace

from playwright.sync_api import expect

from campaign.characters.models import Item
from campaign.fights.actions.staging import add_foes
from campaign.tabletop.models import Creature
from rules.bands import Band
from rules.starter_bestiary import shipped_monsters
from tests.support.browsing import follow, press

# iOS says "touch" only as the finger lands. The second tap comes once the first is answered.
IPHONE_DOUBLE_TAP = """async (button) => {
  const tap = (timeStamp) => {
    const at = { bubbles: true, cancelable: true, clientX: 50, clientY: 50 };
    button.dispatchEvent(new PointerEvent("pointerdown", { ...at, pointerType: "touch" }));
    const click = new PointerEvent("click", { ...at, pointerType: "mouse", detail: 1 });
    button.dispatchEvent(Object.defineProperty(click, "timeStamp", { value: timeStamp }));
  };
  tap(-1000);
  await new Promise((done) => document.addEventListener("htmx:afterRequest", done));
  await new Promise((done) => setTimeout(done));
  tap(-800);
}"""


def test_an_iphones_double_tap_attacks_once(table, sit):
    table.give("bran", "Dagger")
    table.set(table.character("bran"), grit=0)
    table.do(add_foes, [Band(replace(shipped_monsters()["ogre"], hp=(99,)))])
    alex = sit(table.alex)
    alex.get_by_role("button", name="Dagger").first.evaluate(IPHONE_DOUBLE_TAP)
    expect(alex.locator(".htmx-request")).to_have_count(0)
    assert table.campaign.entries.filter(kind="fights.attack").count() == 1


def test_going_back_and_pressing_save_and_fight_again_adds_no_foes(table, sit):
    gm = sit(table.gm)
    press(gm, "Start a fight")
    gm.get_by_label("Or paste").fill("3 Goblins: AC 6; HD 1-1; hp 3 each; #AT 1; D 1-6; ML 7")
    follow(gm, "Read")
    follow(gm, "Save and fight")
    gm.go_back()
    follow(gm, "Save and fight")
    expect(gm.locator(".foe")).to_have_count(3)
    assert len(table.all(Creature, name__startswith="Goblin")) == 3


def test_how_many_is_for_one_purchase(table, sit):
    table.set(table.character("bran"), gp=100)
    alex = sit(table.alex)
    with alex.expect_navigation():
        alex.get_by_role("link", name="Gear").click()
    press(alex, "Shop")
    alex.get_by_label("How many").fill("6")
    press(alex, "Buy Torch", "Buy Lantern")
    assert {item.name: item.quantity for item in table.all(Item)} == {"Torch": 6, "Lantern": 1}


def test_a_tick_is_for_one_action(table, sit):
    gm = sit(table.gm)
    gm.get_by_label("Pick Mira").check()
    press(gm, "Next round")
    expect(gm.get_by_label("Pick Mira")).to_be_checked()
    press(gm, "Listen")
    expect(gm.get_by_label("Pick Mira")).not_to_be_checked()


def test_a_range_holds_until_another_target_is_picked(table, sit):
    table.give("bran", "Sling")
    table.give("bran", "Sling stone", quantity=9)
    table.set(table.character("bran"), grit=0)
    table.do(add_foes, [Band(shipped_monsters()["ogre"])] * 2)
    alex = sit(table.alex)
    alex.get_by_text("Range, modifier").click()
    alex.get_by_label("Range").select_option("long")
    alex.get_by_role("radio").first.check()
    press(alex, "Sling")
    expect(alex.get_by_label("Range")).to_have_value("long")
    alex.get_by_role("radio", name="No target").check()
    expect(alex.get_by_label("Range")).to_have_value("medium")


def test_a_refused_page_shows_its_error_and_goes_to_the_field(table, sit):
    gm = sit(table.gm)
    gm.goto(gm.url.replace("/gm/", "/options/"))
    gm.locator("#id_upkeep").fill("-5")
    gm.get_by_role("button", name="Save rules").click()
    expect(gm.get_by_role("alert")).to_be_in_viewport(ratio=1)
    expect(gm.locator("#id_upkeep")).to_be_focused()
    expect(gm.locator("#id_upkeep")).to_have_value("-5")


def test_a_refused_dialog_shows_its_error_and_goes_to_the_field(table, sit):
    alex = sit(table.alex)
    alex.set_viewport_size({"width": 360, "height": 300})
    press(alex, "Hit points")
    alex.get_by_label("Amount").fill("2d")
    press(alex, "Apply")
    expect(alex.get_by_role("alert")).to_be_in_viewport()
    expect(alex.get_by_label("Amount")).to_be_focused()
