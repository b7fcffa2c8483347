from playwright.sync_api import expect

from campaign.play.actions.rolls import ask_for_roll, make_roll
from campaign.play.rolls import Ask
from campaign.tabletop.actions.wounds import add_wound


def test_a_wound_ticked_on_one_screen_is_ticked_on_the_other(table, sit):
    table.do(add_wound, "bran", "Mangled Limb", "left arm", None)
    table.do(ask_for_roll, ["bran"], Ask("poison"))
    gm, phone = sit(table.gm).locator("#waiting"), sit(table.alex).locator("#dock")
    phone.get_by_label("Mangled left arm").check()
    expect(phone).to_contain_text("needs 14 or more")
    expect(gm.get_by_label("Mangled left arm")).to_be_checked()
    gm.get_by_label("Mangled left arm").uncheck()
    expect(phone).to_contain_text("needs 12 or more")
    expect(phone.get_by_label("Mangled left arm")).not_to_be_checked()


def test_a_real_die_is_re_rolled_by_hand(table, sit):
    table.do(make_roll, "bran", Ask("poison"), dice=[5])
    phone = sit(table.alex)
    phone.get_by_role("button", name="Re-roll for 1 Grit").click()
    phone.get_by_role("dialog").get_by_role("button", name="17", exact=True).click()
    expect(phone.locator("#log")).to_contain_text("saves against poison. Spent 1 Grit on 5 17")
