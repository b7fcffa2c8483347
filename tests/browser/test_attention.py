import json
import re

from playwright.sync_api import expect

from campaign.play.actions.harm import damage
from tests.support.browsing import press


def test_the_gm_runs_a_fight_from_the_keyboard(table, sit):
    def type_keys(keys, opens=False):
        for key in keys.split():
            gm.keyboard.press(key)
        expect(gm.locator("dialog[open]")).to_have_count(int(opens))

    gm = sit(table.gm)
    type_keys("?", opens=True)
    listed = set(gm.locator("kbd").all_inner_texts())
    type_keys("Escape")
    type_keys("f", opens=True)
    type_keys("O r c Tab 2 Tab Tab Tab Tab Tab Tab 1 2 Enter")
    expect(gm.locator("#fight")).to_contain_text("2 of 2")
    assert set(
        gm.locator("[data-key]").evaluate_all("all => all.map(e => e.dataset.key)")
    ) <= listed | {"?"}
    type_keys("i")
    expect(gm.locator("#log")).to_contain_text("Initiative")
    type_keys("g ArrowRight Enter", opens=True)
    type_keys("9 9 Enter")
    expect(gm.locator("#waiting")).to_contain_text("Check morale")
    type_keys("w")
    expect(gm.locator("#waiting")).not_to_contain_text("Check morale")
    type_keys("a", opens=True)
    type_keys("Enter")
    expect(gm.locator("#waiting")).to_contain_text("Orc 1 attacks")
    type_keys("n")
    expect(gm.locator("#fight")).to_contain_text("round 2")
    type_keys("x", opens=True)
    type_keys("Enter")
    expect(gm.locator("#fight")).to_be_empty()


def test_a_prompt_changes_the_title_and_vibrates_and_a_hit_is_announced(table, sit):
    gm, alex = sit(table.gm), sit(table.alex)
    alex.evaluate("navigator.vibrate = () => window.buzzed = true; 0")
    press(alex, "More")
    for switch in ("Vibrate", "Chime"):
        alex.get_by_label(switch).check()
    alex.get_by_role("button", name="Close").click()
    press(gm, "Bran: 10 of", 10)
    expect(alex).to_have_title(re.compile("Your roll"))
    expect(alex.locator("#announcer")).to_contain_text("Hit points 0 / 10")
    assert alex.evaluate("window.buzzed")
    press(gm, "Undo: Bran takes")
    expect(alex).to_have_title(table.campaign.name)


def test_the_chime_sounds_on_a_page_that_has_not_been_touched(table, sit):
    alex = sit(table.alex)
    alex.add_init_script("OscillatorNode.prototype.start = () => (document.body.id = 'chimed')")
    alex.add_init_script("OscillatorNode.prototype.stop = () => {}")
    press(alex, "More")
    alex.get_by_label("Chime").check()
    alex.get_by_role("button", name="Close").click()
    with alex.expect_navigation():
        alex.get_by_role("link", name="Gear").click()
    table.do(damage, ["bran"], "10")
    expect(alex.locator("#chimed")).to_be_attached()


def test_the_sheet_has_a_manifest_for_the_home_screen(table, sit):
    alex = sit(table.alex)
    found = alex.context.new_cdp_session(alex).send("Page.getAppManifest")
    assert (found["errors"], json.loads(found["data"])["start_url"]) == ([], table.url("play"))


def test_nothing_flashes_for_someone_who_asks_for_less_motion(table, sit):
    alex = sit(table.alex)
    alex.emulate_media(reduced_motion="reduce")
    alex.evaluate("Element.prototype.animate = () => window.moved = true; 0")
    press(alex, "Hit points", 3)
    expect(alex.locator("#own-hp")).to_contain_text("7 / 10")
    assert not alex.evaluate("window.moved")


def test_the_screen_dims_with_the_device_until_someone_chooses(table, sit):
    gm = sit(table.gm)
    gm.emulate_media(color_scheme="dark")
    expect(gm.locator("html")).to_have_class("dim")
    gm.get_by_label("Dim room").uncheck()
    gm.reload()
    expect(gm.locator("html")).not_to_have_class("dim")
