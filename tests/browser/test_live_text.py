"""From a room's text to the game, in as few taps as paper takes."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from campaign.adventures.actions.moving import enter_room
from tests.adventures.keyed import bring_in
from tests.support.browsing import press

KEY = """# The Barrow

## 1. The pillared hall

> Six pillars of gray salt hold up a dripping vault.

The bones rise as 3 skeletons if the heap is touched. Anyone who leans on the middle pillar must
save vs paralysis or take 2d6. Under the heap lie 120 gp and 2 garnets (50 gp each). A needle
guards them: save vs poison or die. A secret door leads to 2. There is a 1 in 6 chance of rain.

## 2. The well

Brine.
"""


def test_a_rooms_trap_treasure_and_fight(table, sit):
    table.do(enter_room, bring_in(table, KEY)["The pillared hall"].key)
    gm, phone = sit(table.gm), sit(table.alex)
    dialog = gm.get_by_role("dialog")

    def tap(words):
        gm.locator("#rooms").get_by_role("link", name=words).click()
        expect(dialog).to_be_visible()

    def confirm(name):
        assert press(gm, name) == 1
        expect(dialog).to_be_hidden()

    # Two taps.
    tap("120 gp and 2 garnets")
    confirm("Put it in the stash")
    expect(gm.get_by_role("link", name="120 gp")).to_contain_text("taken")
    assert "120 gp" in table.log[-1]
    assert "Garnets" in table.log[-1]

    # Three.
    tap("save vs paralysis or take 2d6")
    dialog.get_by_label("Bran", exact=True).check()
    confirm("Deal it")
    expect(phone.get_by_text("paralysis or stone").first).to_be_visible()

    tap("save vs poison or die")
    dialog.get_by_label("Mira", exact=True).check()
    confirm("Do it")
    assert table.prompts("mira")

    gm.locator("#rooms").get_by_role("link", name="1 in 6").press("Space")
    expect(dialog).to_be_visible()
    gm.keyboard.press("Enter")
    expect(gm.get_by_text("on a chance of 1 in 6").first).to_be_visible()

    # Two.
    assert [each["id"] for each in Axe().run(gm, "#rooms").response["violations"]] == []
    tap("3 skeletons")
    assert [each["id"] for each in Axe().run(gm, "dialog").response["violations"]] == []
    confirm("Add to the fight")
    expect(gm.locator(".phrase", has_text="3 skeletons")).to_contain_text("fighting")
    assert not any(word in phone.content() for word in ("pillar", "1 in 6", "From the key"))
