from playwright.sync_api import expect

from campaign.npcs.actions.named import save_npc
from tests.support.browsing import follow, press

BLOCKS = """2 Mire Wolves: AC 13, HD 2-4, D 1-6
Ash Drake: AC 3, HD 4, hp 8, Att bite (1d6) or breath (2d4)"""


def test_a_pasted_ambush_stays_hidden_and_a_correction_keeps_the_scale(table, sit):
    gm, alex = sit(table.gm), sit(table.alex)
    press(gm, "Start a fight")
    gm.get_by_label("Players call them").fill("Shapes")
    gm.get_by_label("Hidden").check()
    gm.get_by_label("Or paste").fill(BLOCKS)
    follow(gm, "Read")
    with gm.expect_response("**/scale/"):
        gm.get_by_label("Ascending from 11").check()
    press(gm, "Correct Mire Wolves")
    gm.get_by_label("Morale").fill("2")
    with gm.expect_navigation():
        gm.locator("dialog").get_by_role("button", name="Save").click()
    expect(gm.get_by_label("Ascending from 11")).to_be_checked()
    expect(gm.get_by_text("is a range")).to_be_visible()
    follow(gm, "Save and fight")
    expect(gm.locator("#fight")).to_contain_text("AC 7")
    assert "Shape" not in alex.content()

    press(gm, "Reveal Ash Drake", "Attack with Ash Drake")
    expect(gm.get_by_text("Also caught")).to_be_hidden()
    gm.get_by_role("radio", name="breath").check()
    gm.get_by_role("checkbox", name="Mira").last.check()
    press(gm, "Attack")
    expect(alex.locator("#dock")).to_contain_text("breath")

    gm.get_by_role("region", name="Ash Drake").get_by_role("button").first.click()
    gm.get_by_label("Hidden").check()
    press(gm, "Save changes")
    expect(alex.locator("body")).not_to_contain_text("Shape")


def test_an_npc_is_revealed_without_their_faction(table, sit):
    table.do(save_npc, {"name": "Ada", "place": "The mill", "faction": "Eye Cult"})
    gm, alex = sit(table.gm), sit(table.alex)
    gm.goto(gm.url.split("/c/")[0] + table.url("npcs"))
    press(gm, "Ada", "Reveal")
    gm.get_by_label("Faction: Eye Cult").uncheck()
    with gm.expect_navigation():
        gm.locator("dialog").get_by_role("button", name="Reveal").click()
    expect(gm.get_by_text("Eye Cult (secret)")).to_be_visible()
    alex.goto(gm.url)
    expect(alex.get_by_text("The mill")).to_be_visible()
    assert "Cult" not in alex.content()
