from playwright.sync_api import expect

from tests.browser.conftest import HOST, LAPTOP, PHONE
from tests.properties.world import stored_state
from tests.support.browsing import close, fits_the_screen, follow, new_context, press
from tests.support.server import serving_and_told
from tests.support.table import Table

DEATH_TABLE = """\
# Death’s Door
When a PC drops to 0 HP
Roll 1d6
1–2  Lights out. [die]
3-6  A **nasty** gash. [save vs death; pass: HP = 1, wound "Gash" -1 for 1d4 days; fail: die]"""


def sit(context, server, seat):
    page = context.new_page()
    page.goto(server.origin.replace("127.0.0.1", HOST) + seat.link)
    follow(page, "Continue")
    page.evaluate("localStorage.setItem('tenfoot-real-dice', 'on')")
    return page


def test_a_pasted_death_table_is_played_through_a_restart_and_undone(browser, transactional_db):
    table = Table().in_session()
    laptop, phone = new_context(browser, **LAPTOP), new_context(browser, **PHONE)
    with serving_and_told() as server:
        gm, alex = sit(laptop, server, table.gm), sit(phone, server, table.alex)
        screen = gm.url
        gm.get_by_role("link", name="Rules", exact=True).click()
        gm.get_by_role("link", name="Write a rule").click()
        gm.locator("textarea[name=text]").fill(DEATH_TABLE)
        follow(gm, "Save")
        before = stored_state(table)
        gm.goto(screen)

        press(gm, "Bran: 10 of 10 HP", 12)
        expect(alex.locator("#dock")).to_contain_text("Death’s Door")
        press(alex, "Roll the wound", 4, within="#dock")
        expect(alex.locator("#dock")).to_contain_text("Save against death")
        press(alex, "Roll", 5, within="#dock form .primary >> xpath=..")
        expect(alex.locator("#dock")).to_contain_text("Rolled 5")
    server.process.wait()

    with serving_and_told("--port", server.origin.rpartition(":")[2]):
        press(alex, "Re-roll for 1 Grit", 17, 3, within="#dock")
        for page in (gm, alex):
            expect(page.locator("#hp-bran")).to_contain_text("1 / 10", timeout=40_000)
            expect(page.locator("#row-bran")).to_contain_text("3 days")
        assert fits_the_screen(alex)
        press(gm, "Next day", "Next day")
        expect(gm.locator("#row-bran")).to_contain_text("2 days")

        for _ in range(6):
            address = gm.locator("#undo").get_attribute("hx-post")
            gm.locator("#undo").click()
            expect(gm.locator("#undo")).not_to_have_attribute("hx-post", address)
        expect(alex.locator("#hp-bran")).to_contain_text("10 / 10")
        assert stored_state(table) == before
        close(laptop), close(phone)
