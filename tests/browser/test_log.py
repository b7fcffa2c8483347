from playwright.sync_api import expect

from campaign.core.actions.notes import jot
from campaign.play.actions.rolls import make_roll, reroll
from campaign.play.rolls import Ask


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


def test_a_roll_changes_inside_a_fold_that_stays_open(table, sit):
    for _ in range(3):
        table.do(make_roll, "odo", Ask("poison"), dice=[1])
    table.do(make_roll, "bran", Ask("poison"), dice=[4])
    gm = sit(table.gm)
    fold, line = gm.locator("#log .fold"), gm.locator(f"#entry-{table.last_deed}")
    expect(fold.locator("summary")).to_contain_text("1 not yet called: Bran")
    fold.locator("summary").click()
    expect(line).to_contain_text("Bran rolls 4")

    table.do(reroll, table.prompt("bran"), dice=[17])
    expect(line).to_contain_text("Bran saves against poison. Spent 1 Grit on 4")
    expect(fold.locator("summary")).to_contain_text("1 succeeds: Bran")
    line.hover()
    line.get_by_role("button", name="Rule it a failure").click()
    expect(line).to_contain_text("17 Bran fails to save against poison, by the GM's word")
    expect(fold.get_by_role("listitem")).to_have_count(4)
