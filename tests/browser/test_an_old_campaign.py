"""An evening on the database that the first release stored, with a fight under way."""

import gzip
import json
import shutil

import pytest
from playwright.sync_api import expect

from tests.archive.stored import FIXTURES
from tests.support.browsing import fits_the_screen, press
from tests.support.server import serving

STORED = FIXTURES / "format-1" / "sqlite"


@pytest.fixture
def server(tmp_path):
    """Takes the place of the server on the test database."""
    packed = (STORED / "tenfoot.sqlite3.gz").read_bytes()
    (tmp_path / "tenfoot.sqlite3").write_bytes(gzip.decompress(packed))
    shutil.copytree(STORED / "uploads", tmp_path / "uploads")
    with serving("--data-dir", tmp_path, DATABASE_URL="") as running:
        yield running


def test_from_the_middle_of_a_fight_to_a_published_recap(visit):
    addresses = json.loads((STORED / "addresses.json").read_text())
    gms_link, alexs_link, _ = addresses["the-barrow-marches"]["pages"]
    gm, alex = visit(gms_link), visit(alexs_link, phone=True)
    for page in (gm, alex):
        page.get_by_role("button", name="Continue").click()
        expect(page.get_by_text("Live", exact=True)).to_be_visible()

    finish_the_fight(gm, alex)
    save_vex(gm, alex)
    share_a_hoard(gm, alex)
    spend_a_week_in_town(gm, alex)
    publish_the_recap(gm, alex)


def finish_the_fight(gm, alex):
    expect(gm.locator("#waiting")).to_contain_text("Ogre attacks Bran")
    expect(alex.locator("#dock")).to_contain_text("Second foe attacks Bran")
    press(gm, "Ogre: 26 of 26", "Slain")
    expect(alex.locator("#dock")).to_be_empty()
    press(gm, "Undo")
    press(alex, "Real die", 20, "Keep", within="#dock")
    expect(alex.locator("#log")).to_contain_text("fends off Second foe")

    press(gm, "Ogre: 26 of 26", "Slain", "Vex: 8 of 8", 12, "End fight", "End fight")
    expect(alex.locator("#log")).to_contain_text("The fight is over")
    assert "Ogre" not in alex.content()


def save_vex(gm, alex):
    press(gm, "Real dice", 3, 2, 2, 2, 4, within="#waiting")
    expect(gm.locator("#party")).to_contain_text("Dies in")
    press(alex, "1 Grit, within 5 ft")
    expect(gm.locator("#party")).not_to_contain_text("Dies in")
    press(alex, "Use", "Light Torch", "First aid")
    expect(gm.locator("#timers")).to_contain_text("Bran's torch")
    press(gm, "Come to town", "Next turn")
    expect(alex.locator("#log")).to_contain_text("First aid: Vex heals")
    expect(alex.locator("#state")).to_contain_text("5 turns")


def share_a_hoard(gm, alex):
    press(gm, "Treasure")
    gm.get_by_label("What was found").fill(
        "400 sp, 90 gp, and 4 zircons worth 20 gp each\ncursed ring"
    )
    expect(gm.locator(".as-read")).to_contain_text("210 XP")
    press(gm, "Put it in the stash")
    expect(alex.locator("#log")).to_contain_text("Zircons × 4")
    press(gm, "Undo")
    expect(alex.locator("#log")).not_to_contain_text("Zircons")
    press(gm, "Redo")
    expect(alex.locator("#log")).to_contain_text("Zircons × 4")
    assert "cursed" not in alex.content().lower()

    press(gm, "Share out", "Share it out")
    expect(alex.locator("#log")).to_contain_text("are shared among 7")


def spend_a_week_in_town(gm, alex):
    expect(alex.locator("main")).to_contain_text("Broken right leg −1")
    press(gm, "Downtime", "1 week")
    expect(alex.locator("#clock")).to_contain_text("Day 31")
    expect(alex.locator("main")).not_to_contain_text("Broken right leg −1")
    press(gm, "Each pays")
    expect(alex.locator("#log")).to_contain_text("Bran pays 7 gp")


def publish_the_recap(gm, alex):
    screen = gm.url
    press(gm, "End session", "End session 14")
    gm.get_by_role("link", name="Write the recap").click()
    gm.get_by_role("link", name="Edit", exact=True).click()
    recap = gm.get_by_label("Recap", exact=True)
    recap.fill(f"The ogre never woke.\n\n{recap.input_value()}")
    gm.get_by_label("Players can read the recap").check()
    gm.get_by_role("button", name="Save").click()
    expect(gm.get_by_role("button", name="Withdraw the recap")).to_be_visible()

    session = gm.url
    gm.goto(screen)
    press(gm, "Undo: Session 14 ends")
    expect(alex.locator("#log")).to_contain_text("The recap of session 14 is out")
    alex.goto(session)
    for words in ("The ogre never woke", "Tam is dead", "Vex drops", "Zircons × 4"):
        expect(alex.locator("main")).to_contain_text(words)
    assert "Reeve of Bones" not in alex.content()
    assert fits_the_screen(alex)
