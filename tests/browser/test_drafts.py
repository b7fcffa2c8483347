"""Unsaved writing outlives the page, for its writer alone."""

from playwright.sync_api import expect

from campaign.sessions.actions.writing import write_up_session
from campaign.sessions.models import PlaySession

BACK = "Your unsaved writing is back."


def go(page, path):
    page.evaluate("path => location.assign(path)", path)
    page.wait_for_url(f"**{path}")


def test_a_recap_outlives_a_reload_and_still_merges(table, sit):
    session = table.game.session_key
    table.do(write_up_session, session, {"recap": "One\nTwo"})
    gm = sit(table.gm)
    gm.on("dialog", lambda question: question.accept())
    go(gm, table.url("edit_session", session))
    gm.get_by_label("Recap", exact=True).fill("One!\nTwo")
    table.do(write_up_session, session, {"recap": "One\nTwo?"})
    gm.reload()
    expect(gm.get_by_text(BACK)).to_be_visible()
    gm.get_by_role("button", name="Save").click()
    expect(gm.get_by_role("button", name="Publish the recap")).to_be_visible()
    assert table.one(PlaySession).recap == "One!\nTwo?"
    go(gm, table.url("edit_session", session))
    expect(gm.get_by_label("Recap", exact=True)).to_have_value("One!\nTwo?")
    expect(gm.get_by_text(BACK)).to_have_count(0)


def test_a_journal_page_outlives_a_reload_and_can_be_discarded(table, sit):
    alex = sit(table.alex)
    alex.on("dialog", lambda question: question.accept())
    go(alex, table.url("edit_page"))
    alex.get_by_label("Title").fill("The mill")
    alex.get_by_label("Text", exact=True).fill("Rats.")
    alex.reload()
    expect(alex.get_by_label("Title")).to_have_value("The mill")
    expect(alex.get_by_label("Text", exact=True)).to_have_value("Rats.")
    alex.get_by_role("button", name="Discard it").click()
    alex.reload()
    expect(alex.get_by_label("Text", exact=True)).to_have_value("")


def test_a_closed_dialog_keeps_its_writing_from_other_seats(table, sit):
    def note_at(path):
        go(gm, path)
        gm.get_by_role("button", name="Add a note").click()
        return gm.get_by_label("Your note")

    gm, page = sit(table.gm), table.url("session", table.game.session_key)
    note_at(page).fill("The duke did it.")
    gm.keyboard.press("Escape")
    expect(note_at(f"{page}?as={table.alex.key}")).to_have_value("")
    expect(note_at(page)).to_have_value("The duke did it.")
