from playwright.sync_api import expect

from tests.support.browsing import press


def test_the_box_does_what_it_shows_on_any_page(table, sit):
    gm, alex = sit(table.gm), sit(table.alex)
    box, log = gm.get_by_role("combobox", name="Roll, find, note or do"), gm.locator("#log")
    chosen = gm.get_by_role("option", selected=True).and_(gm.locator("#readings > *"))

    # Faster than any reading can arrive, and each line rests on the one before.
    gm.keyboard.type("/bran -3\n/2 ogres\nogre 2 -5\nThe duke lied\n")
    expect(log).to_contain_text("The duke lied")
    assert table.log[-2:] == ["Ogre 2 takes 5", "GM: The duke lied"]
    expect(alex.locator("#log")).to_contain_text("Bran takes 3")
    expect(alex.locator("#log")).not_to_contain_text("duke")

    gm.keyboard.type("ogre -4\n")
    expect(gm.get_by_text("Not sure what you mean")).to_be_visible()
    expect(box).to_have_value("ogre -4")
    gm.keyboard.press("ArrowDown")
    gm.keyboard.press("ArrowDown")
    expect(chosen).to_contain_text("Ogre 2 takes 4")
    expect(box).to_have_attribute("aria-activedescendant", chosen.get_attribute("id"))
    gm.keyboard.press("Enter")
    expect(log).to_contain_text("Ogre 2 takes 4")

    gm.keyboard.type("A gong")
    gm.get_by_role("option", name="Tell everyone: A gong").click()
    expect(alex.locator("#log")).to_contain_text("A gong")

    gm.keyboard.type("bestiary\n")
    expect(gm.get_by_role("heading", name="Bestiary")).to_be_visible()
    gm.wait_for_load_state()
    answer = gm.locator("[data-answer]")
    gm.keyboard.type("/mira -2\n")
    expect(answer).to_contain_text("Mira takes 2")
    press(gm, "Undo this")
    expect(answer).to_contain_text("Undid: Mira takes 2")

    # A real die is asked for in a dialog, after which this page loads again.
    gm.get_by_label("Real dice").check()
    box.fill("d6+10")
    box.press("Enter")
    gm.locator("dialog").get_by_role("button", name="4", exact=True).click()
    expect(answer).to_contain_text("rolls 1d6+10: 14")
    expect(answer).to_be_visible()
