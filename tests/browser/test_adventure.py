"""A module, from its file to its treasure in the party's purses."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from campaign.play.actions.options import change_options
from tests.adventures.keyed import KEY
from tests.support.browsing import fits_the_screen, follow, press

pytestmark = [pytest.mark.main_path, pytest.mark.each_database]

MODULE = KEY.replace("A door leads", "A crow %%is a spy, and%% watches. A door leads")
SELECT = """(paragraph) => getSelection().selectAllChildren(paragraph)"""


def is_accessible(page):
    assert [each["id"] for each in Axe().run(page).response["violations"]] == []


def test_from_upload_to_treasure_shared(table, sit):
    table.do(change_options, {"wander_turns": 12})
    gm, phone, tv = sit(table.gm), sit(table.alex), sit(table.display)

    def players_see(words):
        for page, panel in ((phone, "#place"), (tv, "body")):
            expect(page.locator(panel)).to_contain_text(words)

    def players_have_none_of(*secrets):
        assert [each for each in secrets if each in phone.content() + tv.content()] == []

    gm.get_by_role("link", name="Adventures").click()
    press(gm, "Paste or upload")
    file = {"name": "mill.md", "mimeType": "text/markdown", "buffer": MODULE.encode("utf-16")}
    gm.get_by_label("Upload a module").set_input_files(file)
    follow(gm, "Read it")
    expect(gm.get_by_text("5 rooms on 2 levels")).to_be_visible()
    is_accessible(gm)

    # A slip, and its mending.
    follow(gm, "Join up 3 Loft")
    press(gm, "Split 2 Grinding floor")
    gm.get_by_label("3. Loft").check()
    with gm.expect_navigation():
        gm.locator("dialog").get_by_role("button", name="Split").click()
    follow(gm, "Keep it")
    is_accessible(gm)
    follow(gm, "Start in 1 Yard")

    room = gm.locator("#rooms")
    players_see("In the dungeon")
    players_have_none_of("Yard", "Weeds", "The Mill")
    room.get_by_role("button", name="Show", exact=True).click()
    players_see("Weeds grow through a broken cart.")
    press(gm, "Show the title")
    players_see("Yard")
    room.locator(".writing p", has_text="A crow").evaluate(SELECT)
    press(gm, "Show the selected words")
    players_see("A crow watches.")
    is_accessible(gm)

    press(gm, "Read ahead: 2")
    expect(gm.locator("dialog")).to_contain_text("3 skeletons")
    is_accessible(gm)
    gm.keyboard.press("Escape")
    assert press(gm, "2 Grinding floor") == 1
    expect(phone.locator("#place")).to_have_text("In the dungeon")
    players_have_none_of("spy", "Grinding", "keleton", "120", "Loft")

    room.get_by_role("link", name="3 skeletons").click()
    press(gm, "Add to the fight")
    expect(gm.locator(".foe")).to_have_count(3)
    press(gm, "End fight", "End")
    expect(room).to_contain_text("3 still here")

    room.get_by_role("link", name="120 gp").click()
    press(gm, "Put it in the stash")
    expect(room).to_contain_text("Taken: 120 gp")
    for page in (phone, tv):
        expect(page.locator("#log")).to_contain_text("120 gp")
    press(gm, "Come to town", "Share out", "Share it out")
    for page in (phone, tv):
        expect(page.locator("#log")).to_contain_text("40 gp")
    assert table.character("bran").xp == 40
    assert fits_the_screen(phone)
