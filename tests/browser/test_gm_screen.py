"""The GM's screen: what it shows where, and that it all fits."""

from dataclasses import replace

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from campaign.characters.actions.paper import make_up
from campaign.fights.actions.staging import add_foes
from campaign.tabletop.actions.wounds import add_wound
from rules.bands import Band
from rules.starter_bestiary import shipped_monsters
from tests.properties.world import stored_state
from tests.support.browsing import press

TOO_WIDE = """() => [document.documentElement, ...document.querySelectorAll(".board > section")]
  .filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.className)"""


def shows(gm, place, step):
    expect(gm.locator(".stage .place:visible")).to_have_id(f"view-{place}")
    expect(gm.locator("#controls .primary")).to_have_text(step)


def look_at(gm, place):
    gm.get_by_role("radiogroup", name="Look at").get_by_label(place).check()


def test_the_middle_follows_the_party_and_the_gm_can_look_elsewhere(table, sit):
    gm = sit(table.gm)
    shows(gm, "town", "Next day")
    look_at(gm, "Road")
    gm.get_by_label("Swamp").check()
    press(gm, "Next turn")
    expect(gm.locator("#clock")).to_contain_text("08:10")
    shows(gm, "road", "Next day")
    expect(gm.locator("#road .legend:visible")).to_contain_text("12 miles a day")

    press(gm, "Enter a dungeon")
    shows(gm, "dungeon", "Next turn")
    press(gm, "Undo: The party enters")
    shows(gm, "town", "Next day")

    press(gm, "Start a fight")
    gm.get_by_label("Name", exact=True).fill("Ogre")
    expect(gm.get_by_role("dialog")).to_contain_text(shipped_monsters()["ogre"].look)
    press(gm, "Add to the fight")
    shows(gm, "town", "Next round")
    for name in ("Light", "Treasure", "Tables"):
        expect(gm.locator(".places").get_by_text(name, exact=True)).to_be_in_viewport()


def test_eight_characters_and_sixteen_foes_fit_and_axe_finds_nothing(table, sit):
    for _ in range(5):
        table.do(make_up, "fighter", 3)
    for key in ("bran", "mira", "odo"):
        table.do(add_wound, key, "Broken Bone", "left leg", 9999)
    gm, axe = sit(table.gm), Axe()

    def is_sound():
        assert [each["id"] for each in axe.run(gm).response["violations"]] == []

    for place in ("Dungeon", "Road", "Town"):
        look_at(gm, place)
        is_sound()
    counts = {"goblin": 8, "skeleton": 7, "ogre": 1}
    table.do(add_foes, [Band(replace(shipped_monsters()[k], count=n)) for k, n in counts.items()])
    gm.emulate_media(color_scheme="dark")
    gm.reload()
    press(gm, "Initiative", "Attack with Ogre", "Attack")
    expect(gm.locator("#waiting")).to_contain_text("attacks")
    figures = gm.locator(".foe, .life")
    expect(figures).to_have_count(24)
    for each in figures.all():
        expect(each).to_be_in_viewport(ratio=0.99)
    is_sound()
    for width, text in (
        (1366, "100%"),
        (1366, "200%"),
        (820, "100%"),
        (360, "100%"),
        (360, "200%"),
    ):
        gm.set_viewport_size({"width": width, "height": 768})
        gm.evaluate("(size) => (document.documentElement.style.fontSize = size)", text)
        assert (width, text, gm.evaluate(TOO_WIDE)) == (width, text, [])


def test_a_trap_goes_from_one_dialog_to_the_phones_and_is_undone(table, sit):
    table.set(table.character("bran"), grit=0)
    before = stored_state(table)
    gm, alex = sit(table.gm), sit(table.alex)
    gm.evaluate(
        "window.flashed = []; Element.prototype.animate = function () { flashed.push(this.id) }"
    )
    gm.keyboard.press("h")
    dialog = gm.get_by_role("dialog")
    dialog.get_by_role("button", name="All of The party").click()
    dialog.get_by_label("Odo").uncheck()
    dialog.get_by_label("Damage", exact=True).fill("6")
    dialog.get_by_label("Condition", exact=True).fill("Poisoned")
    expect(dialog.get_by_text("Half damage")).to_be_hidden()
    dialog.get_by_label("Poison", exact=True).check()
    press(gm, "Deal it")

    expect(alex.locator("#dock")).to_contain_text("6 damage, or 3 with a save")
    press(alex, "Real die", 2, within="#dock")
    expect(gm.locator("#row-bran")).to_contain_text("Poisoned")
    expect(gm.locator("#waiting .prompt")).to_have_count(1)
    press(gm, "Success", within="#waiting")
    expect(gm.locator("#party .life")).to_have_text(["4 / 10", "7 / 10", "10 / 10"])
    gm.wait_for_function("() => flashed.includes('hp-mira')")

    for label in ("Mira", "Bran", "6 damage"):
        press(gm, f"Undo: {label}")
    expect(gm.locator("#waiting")).to_be_empty()
    assert stored_state(table) == before
