import re

from playwright.sync_api import expect

from campaign.characters.actions.gear import add_gear
from campaign.characters.actions.paper import make_up
from campaign.characters.actions.profile import change_profile
from campaign.play.actions.options import apply_preset
from tests.support.browsing import fits_the_screen, follow, press


def test_point_buy_through_to_a_finished_sheet(table, sit):
    table.do(apply_preset, "dorms")
    gm, alex = sit(table.gm), sit(table.alex)
    press(alex, "More", "Make a new character")
    follow(alex, "Point buy")
    alex.get_by_label("STR").select_option("18")
    expect(alex.locator("#balance")).to_contain_text("2 over")
    alex.get_by_label("INT").select_option("8")
    expect(alex.locator("#balance")).to_contain_text("All 15 points are spent")
    press(alex, "Fighter", "Shop", "Buy Dagger")
    expect(alex.locator("#shop-purse")).to_contain_text("bought Dagger")
    alex.reload()
    press(alex, "Buy a ready-made pack")
    assert fits_the_screen(alex)
    alex.get_by_label("Name", exact=True).fill("Wen")
    follow(alex, "Join the party")
    alex.get_by_role("link", name="Sheet").click()
    expect(alex.get_by_role("heading", name="Wen Fighter 1")).to_be_visible()
    expect(alex.get_by_role("row", name=re.compile(r"^Dagger \+4 1d4\+4"))).to_be_visible()
    expect(gm.locator("#party")).to_contain_text("Wen")


def test_a_death_through_to_a_revenge_scores_character(table, sit):
    gm, alex = sit(table.gm), sit(table.alex)
    press(gm, "Bran: 10 of 10 HP", 10)
    press(alex, "Real dice", 1, within="#dock")
    follow(alex, "Roll Revenge Scores")
    press(alex, "Thief", "Buy a ready-made pack")
    alex.get_by_label("Name", exact=True).fill("Branson")
    follow(alex, "Join the party")
    expect(alex.locator("#own-grit")).to_contain_text("1")
    expect(gm.locator("#party").get_by_title("played by Alex").last).to_have_text("Branson Thief 1")
    assert any("rolls Revenge Scores" in line for line in table.log)


def test_a_crowded_sheet_prints_on_two_pages(table, sit):
    key = table.do(make_up, "elf", 10, table.alex.key).creature.key
    table.do(add_gear, key, [f"Curio {letter}{n}" for n in range(4) for letter in "abcdefghij"])
    table.do(change_profile, key, {"description": "Tall. " * 60, "notes": "Sly. " * 60})
    alex = sit(table.alex)
    alex.goto(alex.url.split("/c/")[0] + table.url("print", key))
    assert 1 <= len(re.findall(rb"/Type /Page\b", alex.pdf(format="Letter"))) <= 2
