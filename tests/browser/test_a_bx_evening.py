from playwright.sync_api import expect

from campaign.accounts.models import Invitation
from tests.support.browsing import fits_the_screen, press


def test_from_a_new_party_through_a_sleep_and_a_sword_to_a_level(visit):
    gm = visit(Invitation.objects.create(for_owner=True).link)
    gm.get_by_label("Username").fill("keeper")
    for field in gm.get_by_label("Password").all():
        field.fill("ten foot pole")
    gm.get_by_role("button", name="Create account").click()
    gm.get_by_label("Campaign name").fill("The Keep")
    gm.get_by_label("B/X").check()
    gm.get_by_role("button", name="Create campaign").click()
    press(gm, "Invite")
    link = gm.get_by_label("Join link").input_value()
    gm.keyboard.press("Escape")

    press(gm, "Add a character")
    gm.get_by_label("Class").select_option("fighter")
    press(gm, "Random character", "Start session")
    phone = visit(link[link.index("/join/") :], phone=True)
    phone.get_by_label("Your name").fill("Cam")
    phone.get_by_role("button", name="Join").click()
    press(phone, "Make a new character", "from paper")
    phone.get_by_label("Name").fill("Ysolde")
    phone.get_by_label("Class").select_option("magic_user")
    for label in ("STR", "INT", "WIS", "DEX", "CON", "CHA"):
        phone.get_by_label(label, exact=True).fill("11")
    phone.get_by_label("Maximum HP").fill("4")
    phone.get_by_text("Gear and spells").click()
    phone.get_by_role("textbox", name="Spell").fill("Sleep")
    phone.get_by_role("button", name="Add character").click()
    phone.get_by_role("link", name="Sheet").click()
    press(phone, "Prepare Sleep")
    phone.get_by_role("link", name="Play").click()
    expect(gm.locator("#party")).to_contain_text("Ysolde")

    press(gm, "Enter a dungeon", "Next turn")
    gm.get_by_label("Real dice").check()
    # The wandering check, the sixth row of the first level, and how many.
    press(gm, "Next turn", 1, 6, 1, 1)
    gm.get_by_label("Real dice").uncheck()
    expect(gm.locator("#waiting")).to_contain_text("2 × Goblin")
    press(gm, "Fight them")

    press(phone, "Cast", "Sleep")
    expect(phone.get_by_role("dialog")).to_contain_text("2d8 HD of creatures")
    assert fits_the_screen(phone)
    press(phone, "Small red-eyed man × 2")
    expect(gm.locator("#waiting")).to_contain_text("Put Goblin 1, Goblin 2 to sleep?")
    press(gm, "Yes", within="#waiting")
    expect(phone.locator("#log")).to_contain_text("Asleep")
    expect(phone.locator("body")).not_to_contain_text("Goblin")

    press(gm, "End fight")
    expect(gm.get_by_label("XP, to be shared")).to_have_value("10")
    press(gm, "End fight", "Search them")
    found = gm.get_by_label("What was found")
    assert " ep" in found.input_value()
    found.fill(f"{found.input_value()}\n6000 gp\nSword +1")
    press(gm, "Put it in the stash")

    phone.get_by_role("link", name="Party").click()
    press(phone, "Sword")
    expect(phone.get_by_role("dialog")).to_contain_text("Not identified")
    expect(phone.get_by_role("dialog")).not_to_contain_text("+1")
    phone.keyboard.press("Escape")
    gm.get_by_role("link", name="Characters").click()
    press(gm, "Sword", "Identify")
    expect(phone.get_by_role("button", name="Sword +1")).to_be_visible()

    gm.get_by_role("link", name="Screen").click()
    press(gm, "Come to town", "Share out", "Share it out")
    press(phone, "Level up")
    expect(gm.locator("#party")).to_contain_text("Ysolde Magic-user 2")
