"""What a GM's account lets in, and when that ends."""

import re

import pytest
from django.contrib.auth.models import User
from django.core.management import call_command
from django.test import Client
from django.urls import reverse

from campaign.accounts.models import Invitation
from campaign.core.models import Campaign
from tests.factories import UserFactory
from tests.support.forms import shown_in

NEW_PASSWORD = dict.fromkeys(("new_password1", "new_password2"), "eleven foot pole")


@pytest.fixture
def marta(table):
    table.gm.user = UserFactory(username="Marta", is_superuser=True, is_staff=True)
    table.gm.save()
    return table.gm.user


@pytest.fixture
def laptop(marta):
    browser = Client()
    browser.force_login(marta)
    return browser


def is_gm(table, browser):
    return browser.get(table.url("gm")).status_code == 200


@pytest.mark.parametrize("door", ["sign_out", "admin:logout"])
def test_signing_out_after_resetting_your_own_link_leaves_no_seat(table, laptop, door):
    laptop.post(table.url("reset_link", table.gm.key))
    assert is_gm(table, laptop)
    laptop.post(reverse(door))
    assert not is_gm(table, laptop)


@pytest.mark.parametrize("door", ["sign_out", "admin:logout"])
def test_signing_out_gives_up_the_accounts_link_and_keeps_other_seats(table, laptop, door):
    laptop.post(table.gm.link)
    laptop.post(table.alex.link)
    laptop.post(reverse(door))
    assert not is_gm(table, laptop)
    assert laptop.get(table.url("play", "bran")).status_code == 200


def test_a_new_password_shuts_out_devices_that_came_by_the_link(table, laptop, gm):
    laptop.post(reverse("password"), {"old_password": "ten foot pole", **NEW_PASSWORD})
    assert (is_gm(table, laptop), is_gm(table, gm)) == (True, False)
    assert Client().post(table.gm.link).status_code == 404


def test_a_rescue_shuts_out_every_other_device(table, laptop, gm, client, capsys):
    call_command("rescue")
    client.post(client.get(re.search(r"/rescue/\S+", capsys.readouterr().out)[0]).url, NEW_PASSWORD)
    assert [is_gm(table, each) for each in (client, laptop, gm)] == [True, False, False]


def test_hashing_the_same_password_again_keeps_the_link(table, marta, gm, client, settings):
    stronger = "django.contrib.auth.hashers.ScryptPasswordHasher"
    settings.PASSWORD_HASHERS = [stronger, *settings.PASSWORD_HASHERS]
    client.post(reverse("sign_in"), {"username": "Marta", "password": "ten foot pole"})
    assert User.objects.get().password.startswith("scrypt")
    assert is_gm(table, gm)


def test_a_deactivated_accounts_link_lets_nobody_in(table, marta, gm):
    User.objects.update(is_active=False)
    assert not is_gm(table, gm)
    assert table.campaign.name not in gm.get("/").text
    assert Client().get(table.gm.link).status_code == 404


def test_a_signed_out_gms_bookmark_leads_through_signing_in_and_back(table, marta, client):
    bookmark = table.url("journal") + "?q=a&b=c"
    page = client.get(bookmark)
    assert page.status_code == 404
    link = re.search(r'href="([^"]+)">Sign in as a GM', page.text)[1]
    assert client.post(link, {"username": "Marta", "password": "ten foot pole"}).url == bookmark


def test_a_signed_out_gm_who_also_holds_a_players_seat_is_offered_signing_in(table, client):
    client.post(table.alex.link)
    assert "Sign in as a GM" in client.get(table.url("gm")).text


def test_an_outsider_cannot_tell_a_campaign_from_none(table, client):
    def seen(key):
        page = client.get(reverse("gm", args=[key]))
        return page.status_code, re.sub(rf'{key}|data-(csrf|now)="\w+"', "", page.text)

    assert seen(table.campaign.key) == seen("nosuchcampaign")


@pytest.mark.parametrize("door", ["sign_in", "admin:login"])
@pytest.mark.parametrize(("name", "typed"), [("Marta", "marta"), ("Éowyn", "éOWYN ")])
def test_a_username_signs_in_in_any_case(db, client, door, name, typed):
    user = UserFactory(username=name, is_staff=True)
    client.post(reverse(door), {"username": typed, "password": "ten foot pole"})
    assert client.get("/").context["user"] == user


def test_usernames_that_differ_only_in_case_each_sign_in_as_themselves(db, client):
    for user in (UserFactory(username="Émile"), UserFactory(username="émile")):
        client.post(reverse("sign_in"), {"username": user.username, "password": "ten foot pole"})
        assert client.get("/").context["user"] == user


def test_a_new_sites_first_page_offers_restore(db, client):
    account = {"username": "keeper", "password1": "ten foot pole", "password2": "ten foot pole"}
    page = client.post(Invitation.objects.create(for_owner=True).link, account, follow=True)
    assert f'href="{reverse("restore")}"' in page.text


def test_the_owners_link_lapses_once_there_is_an_owner(client, marta):
    assert client.get(Invitation.objects.create(for_owner=True).link).status_code == 404


def test_a_new_campaign_sent_twice_is_founded_once(laptop):
    for _ in range(2):
        page = laptop.post(reverse("new_campaign"), {"name": "Deeps", "preset": "book"})
    assert "You already have a campaign called Deeps" in page.text
    assert Campaign.objects.filter(name="Deeps").count() == 1


def test_an_old_admin_form_does_not_reactivate_an_account(admin_client):
    user = UserFactory()
    url = reverse("admin:auth_user_change", args=[user.pk])
    opened = shown_in(admin_client.get(url))
    assert user.password not in opened.values()
    User.objects.filter(pk=user.pk).update(is_active=False)
    admin_client.post(url, opened | {"username": "warden"})
    user.refresh_from_db()
    assert (user.username, user.is_active) == ("warden", False)


def test_the_admin_adds_an_account_and_its_new_password_resets_the_link(table, admin_client, gm):
    typed = dict.fromkeys(("password1", "password2"), "eleven foot pole") | {
        "usable_password": "true"
    }
    admin_client.post(reverse("admin:auth_user_add"), {"username": "warden", **typed})
    table.gm.user = User.objects.get(username="warden")
    table.gm.save()
    assert is_gm(table, gm)
    admin_client.post(reverse("admin:auth_user_password_change", args=[table.gm.user.pk]), typed)
    assert not is_gm(table, gm)
