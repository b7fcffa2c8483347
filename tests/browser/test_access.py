"""Getting in and being shut out, as the people at the table see it."""

import pytest
from django.contrib.auth.models import User
from playwright.sync_api import expect

from campaign.core.actions.notes import GM_ONLY, jot
from tests.support.browsing import follow
from tests.support.woken import hashed


def sign_in(page):
    page.get_by_role("link", name="Sign in as a GM").click()
    page.get_by_label("Username").fill("marta")
    page.get_by_label("Password").fill("ten foot pole")
    follow(page, "Sign in")


@pytest.mark.parametrize("also_a_player", [False, True])
def test_signing_out_in_another_tab_clears_the_gms_pages(table, visit, also_a_player):
    table.gm.user = User.objects.create(username="Marta", password=hashed("ten foot pole"))
    table.gm.save()
    table.do(jot, "SECRET ambush", GM_ONLY)
    screen = visit(table.url("gm"))
    sign_in(screen)
    at = screen.url.removesuffix(table.url("gm"))
    # It has no live panel of its own, and a player may open the same address.
    search, other = screen.context.new_page(), screen.context.new_page()
    search.goto(at + table.url("search") + "?q=ambush")
    if also_a_player:
        other.goto(at + table.alex.link)
        follow(other, "Continue")
    for page in (screen, search):
        expect(page.get_by_text("SECRET ambush").first).to_be_visible()

    other.goto(at)
    other.get_by_label("Account").click()
    other.get_by_role("button", name="Sign out").click()
    expect(screen.get_by_role("link", name="Sign in as a GM")).to_be_visible()
    for page in (screen, search):
        expect(page.get_by_text("SECRET ambush")).to_have_count(0)


def test_a_player_is_revoked_and_a_newcomer_gets_the_character_by_leave(table, sit, visit):
    gm, alex = sit(table.gm), sit(table.alex)
    gm.get_by_role("link", name="Setup").click()
    gm.get_by_role("button", name="Link and name of Alex").click()
    gm.once("dialog", lambda question: question.accept())
    follow(gm, "Revoke seat")
    expect(alex.get_by_text("There is nothing here for you")).to_be_visible()
    expect(visit(table.campaign.join_link).get_by_text("ask your GM for a new")).to_be_visible()

    table.campaign.refresh_from_db()
    cam = visit(table.campaign.join_link, phone=True)
    cam.get_by_label("Your name").fill("Cam")
    follow(cam, "Join")
    follow(cam, "Ask to play Bran")
    expect(gm.get_by_text("Cam asks to play Bran")).to_be_visible()
    cam.get_by_role("button", name="Never mind").click()
    expect(gm.get_by_text("Cam asks to play Bran")).to_have_count(0)
    follow(cam, "Ask to play Bran")
    follow(gm, "Allow")
    expect(cam.locator("#heading")).to_contain_text("Bran")
    expect(cam.get_by_text("Who will you play?")).to_have_count(0)


def test_a_new_phones_request_comes_to_an_open_seats_page(table, sit, visit):
    gm = sit(table.gm)
    gm.get_by_role("link", name="Setup").click()
    phone = visit(table.campaign.join_link, phone=True)
    phone.get_by_role("button", name="Alex").click()
    expect(gm.get_by_text("Alex is on a new phone")).to_be_visible()
    gm.get_by_role("button", name="Allow").click()
    expect(phone.locator("#heading")).to_contain_text("Bran")
    expect(gm.get_by_text("Alex is on a new phone")).to_have_count(0)
