from dataclasses import replace

import pytest
from playwright.sync_api import expect

from campaign.characters.actions.paper import make_up
from campaign.characters.actions.retainers import hire
from campaign.fights.actions.staging import add_foes, prepare_fight
from rules.bands import Band
from rules.starter_bestiary import shipped_monsters
from tests.support.browsing import follow, press


def real(page, *faces):
    press(page, *faces)
    expect(page.locator("dialog[open]")).to_have_count(0)


@pytest.mark.main_path
def test_six_characters_and_two_retainers_against_eight_goblins_and_an_ogre(table, sit):
    for _ in range(3):
        table.do(make_up, "fighter", 3)
    for name in ("Tam", "Nell"):
        table.do(hire, "odo", "fighter", 1, name, {})
    for key, name in (("bran", "Shield"), ("bran", "Normal sword"), ("mira", "Dagger")):
        table.give(key, name)
    room = table.do(prepare_fight, {"name": "Guardroom"}).key
    table.do(add_foes, [Band(replace(shipped_monsters()["ogre"], hp=(22,)), alias="Brute")], room)
    gm, alex, bea = sit(table.gm), sit(table.alex), sit(table.bea)

    press(gm, "Start a fight")
    gm.get_by_label("Or paste").fill("8 Goblins: AC 6; HD 1-1; hp 3 each; #AT 1; D 1-6; ML 7")
    follow(gm, "Read")
    follow(gm, "Save and fight")
    press(gm, "Add foes", "Guardroom", "Tell them the name Goblins", "Initiative")
    expect(alex.locator("#fight")).to_contain_text("Brute")
    assert gm.locator("#fight").evaluate("fight => fight.getBoundingClientRect().bottom") < 768

    press(gm, "Attack with Ogre")
    gm.get_by_role("radio", name="Bran").check()
    press(gm, "Attack")
    expect(alex.locator("#dock")).to_contain_text("Brute attacks Bran")
    alex.reload()
    press(alex, "Real die", 2, within="#dock")
    alex.evaluate("localStorage.setItem('tenfoot-real-dice', 'on')")
    press(alex, "Re-roll", 3, "Sunder the shield", within="#dock")
    expect(alex.locator("#own-armor")).to_contain_text("+0")
    expect(alex.locator("#own-hp")).to_contain_text("10 / 10")

    alex.get_by_role("radio", name="Goblin 3").check()
    real(alex, "Normal sword", 20, 2)
    expect(bea.locator("#own-grit")).to_contain_text("0")
    expect(bea.locator("#log")).to_contain_text("Goblin 3 is slain")
    expect(alex.locator("[name=target]:checked")).to_have_count(1)
    bea.evaluate("localStorage.setItem('tenfoot-real-dice', 'on')")
    gm.get_by_label("Real dice").check()
    real(gm, "Check morale", 3, 3, 3, 3)
    expect(gm.locator("#log")).to_contain_text("morale holds")

    alex.get_by_role("radio", name="Goblin 5").check()
    real(alex, "Normal sword", 15, 8)
    bea.get_by_role("radio", name="Brute").check()
    real(bea, "Dagger", 18, 4)
    blow = gm.get_by_role("listitem").filter(has_text="hits Goblin 5")
    blow.get_by_role("button", name="Take this back").click()
    expect(gm.get_by_role("button", name="Goblin 5: 3 of 3")).to_be_visible()
    expect(gm.get_by_role("button", name="Ogre: 18 of 22")).to_be_visible()
    assert "Ogre" not in alex.content() + bea.content()
