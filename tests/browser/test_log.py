from playwright.sync_api import expect

from campaign.core.actions.notes import jot


def test_a_line_leaves_an_open_phone_when_withdrawn_or_undone(table, sit):
    table.do(jot, "The duke.")
    gm, phone = sit(table.gm), sit(table.alex).locator("#log")
    line = gm.locator(f"#entry-{table.last_deed}")
    for button, is_seen in (("Withdraw", False), ("Show again", True), ("Take this back", False)):
        # A second click on the same spot would be taken for a double tap.
        gm.wait_for_timeout(400)
        line.hover()
        line.get_by_role("button", name=button).click()
        expect(phone.get_by_text("The duke.")).to_have_count(int(is_seen))
