import re

from playwright.sync_api import expect

from tests.support.archives import contents
from tests.support.browsing import follow, press


def test_a_page_with_a_link_is_written_and_shown_on_a_phone(table, sit):
    gm, alex = sit(table.gm), sit(table.alex)
    gm.get_by_role("link", name="Journal").click()
    gm.get_by_role("link", name="New page").click()
    gm.get_by_label("Text", exact=True).fill("Ask for [[mi")
    gm.get_by_role("button", name="Mira").click()
    press(gm, "Save")
    expect(gm.get_by_label("Text", exact=True)).to_have_value("Ask for [[Mira]]")
    gm.get_by_label("Title").fill("A letter")
    follow(gm, "Save")
    press(gm, "Show on every screen", "Show it")
    expect(alex.locator("#handout").get_by_role("link", name="Mira")).to_be_visible()
    alex.get_by_text("The GM shows").click()
    alex.get_by_role("link", name="Log").click()
    expect(alex.get_by_role("heading", name="Log")).to_be_visible()
    expect(alex.locator("#handout .writing")).to_be_hidden()
    press(gm, "Put it away")
    expect(alex.locator("#handout")).to_be_empty()


def test_the_log_is_filtered_on_a_phone(table, sit):
    alex = sit(table.alex)
    press(alex, "Hit points", 3)
    alex.get_by_role("link", name="Log").click()
    alex.get_by_text("Filter by").click()
    alex.get_by_label("Kind").select_option("Harm and healing")
    follow(alex, "Filter")
    expect(alex.locator(".log > li")).to_have_text([re.compile("Bran takes 3")])


def test_from_the_end_of_a_session_to_a_downloaded_archive(table, sit):
    gm = sit(table.gm)
    gm.locator("#box").fill("ruling: rope frays")
    gm.keyboard.press("Enter")
    expect(gm.locator("#log")).to_contain_text("Ruling: rope frays")
    press(gm, "End session", "End session")
    gm.get_by_role("link", name="Write the recap").click()
    follow(gm, "Publish the recap")
    gm.get_by_role("button", name="Copy as Markdown").click()
    expect(gm.get_by_role("button", name="Copied")).to_be_visible()
    expect(gm.get_by_label("as Markdown")).to_have_value(re.compile("- Ruling: rope frays"))
    gm.get_by_role("link", name="Setup").click()
    gm.get_by_role("link", name="Archive").click()
    with gm.expect_download() as download:
        gm.get_by_role("link", name="Download the archive").click()
    assert b"rope frays" in contents(download.value.path().read_bytes())["log.jsonl"]
