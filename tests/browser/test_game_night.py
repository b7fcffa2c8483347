import pytest
from django.conf import global_settings
from django.urls import reverse
from playwright.sync_api import expect

from campaign.accounts.models import Invitation
from tests.factories import UserFactory
from tests.properties.world import stored_state
from tests.support.browsing import fits_the_screen, press

pytestmark = [pytest.mark.main_path, pytest.mark.each_database]


def test_a_drop_a_wound_a_rescue_and_the_undoing_of_it_all(table, sit):
    before = stored_state(table)
    screens = gm, alex, bea, _ = [sit(s) for s in (table.gm, table.alex, table.bea, table.display)]
    for page in screens:
        page.evaluate("window.neverReloaded = true")

    def everyone_sees(selector, text):
        for page in screens:
            expect(page.locator(selector)).to_contain_text(text)

    press(gm, "Bran: 10 of 10 HP", 12)
    everyone_sees("#hp-bran", "0 / 10")
    for page in screens:
        place = "#dock" if page is alex else "#waiting"
        expect(page.locator(place)).to_contain_text("Bran: Table of Wounds")

    press(gm, "Real dice", 3, 2, 2, 2, 4, within="#waiting")
    everyone_sees("#row-bran", "Fatal Wound")
    expect(alex.locator("#dock")).to_be_empty()

    press(gm, "Next turn", "Next turn")
    everyone_sees("#clock", "Day 1, 08:20")
    expect(gm.locator("#row-bran")).to_contain_text("2 turns")
    expect(bea.locator("#row-bran")).not_to_contain_text("turns")

    press(bea, "1 Grit, within 5 ft")
    everyone_sees("#grit-mira", "0")
    everyone_sees("#row-bran", "42 days")

    for label in ("Mira stabilizes", "Time moves", "Time moves", "Bran: Fatal", "Bran takes 12"):
        undo = gm.get_by_role("button", name=f"Undo: {label}")
        address = undo.get_attribute("hx-post")
        undo.click()
        expect(gm.locator("#undo")).not_to_have_attribute("hx-post", address)
    everyone_sees("#hp-bran", "10 / 10")
    everyone_sees("#clock", "Day 1, 08:00")
    assert stored_state(table) == before
    assert all(page.evaluate("window.neverReloaded") for page in screens)
    assert fits_the_screen(alex)


def test_from_the_owners_link_to_a_player_at_the_table(visit):
    gm = visit(Invitation.objects.create(for_owner=True).link)
    gm.get_by_label("Username").fill("keeper")
    for field in gm.get_by_label("Password").all():
        field.fill("ten foot pole")
    gm.get_by_role("button", name="Create account").click()
    gm.get_by_label("Campaign name").fill("The Deeps")
    gm.get_by_role("button", name="Create campaign").click()
    press(gm, "Invite")
    link = gm.get_by_label("Join link").input_value()
    gm.keyboard.press("Escape")

    phone = visit(link[link.index("/join/") :], phone=True)
    phone.get_by_label("Your name").fill("Cam")
    phone.get_by_role("button", name="Join").click()
    press(phone, "from paper")
    phone.get_by_label("Name").fill("Tam")
    phone.get_by_label("Class").select_option("dwarf")
    phone.get_by_label("Death").fill("7")
    phone.get_by_label("Level").fill("4")
    expect(phone.get_by_label("THAC0", exact=True)).to_have_attribute("placeholder", "17")
    expect(phone.get_by_label("Death")).to_have_value("7")
    for label in ("STR", "INT", "WIS", "DEX", "CON", "CHA", "Maximum HP"):
        phone.get_by_label(label, exact=True).fill("12")
    phone.get_by_role("button", name="Add character").click()

    expect(phone.locator("#own-hp")).to_contain_text("12 / 12")
    expect(gm.locator("#party")).to_contain_text("Tam")
    expect(gm.locator(".person.connected")).to_contain_text("Cam")


def test_a_player_rolls_a_real_die_and_rerolls_it(table, sit):
    gm, alex = sit(table.gm), sit(table.alex)
    press(alex, "Save", "Poison", 9)
    expect(gm.locator("#waiting")).to_contain_text("would fail")
    alex.reload()
    press(alex, "More")
    alex.get_by_label("Real dice").check()
    alex.get_by_role("button", name="Close").click()
    press(alex, "Re-roll for 1 Grit", 15)
    expect(gm.locator("#log")).to_contain_text("Spent 1 Grit on 9")


def test_an_edit_in_djangos_admin_reaches_a_phone(table, sit, visit, settings):
    settings.PASSWORD_HASHERS = global_settings.PASSWORD_HASHERS
    alex = sit(table.alex)
    owner = visit(reverse("admin:tabletop_creature_change", args=[table.creature("bran").pk]))
    owner.get_by_label("Username").fill(UserFactory(is_staff=True, is_superuser=True).username)
    owner.get_by_label("Password").fill("ten foot pole")
    owner.get_by_role("button", name="Log in").click()
    owner.locator("#id_hp").fill("4")
    owner.get_by_role("button", name="Save", exact=True).click()
    expect(alex.locator("#own-hp")).to_contain_text("4 / 10")
