import pytest
from django.contrib.auth.models import User
from django.test import Client
from django.urls import reverse

from campaign.accounts.models import Invitation
from campaign.core.models import Campaign, Game
from rules.options import PRESETS
from tests.factories import UserFactory

pytestmark = pytest.mark.django_db

ACCOUNT = {"username": "keeper", "password1": "ten foot pole", "password2": "ten foot pole"}


def test_the_owners_link_works_once(client):
    link = Invitation.objects.create(for_owner=True).link
    assert client.get(link).status_code == 200
    client.post(link, ACCOUNT)
    assert User.objects.get().is_superuser
    assert Client().post(link, ACCOUNT | {"username": "second"}).status_code == 404


def test_an_invited_gm_is_no_owner(admin_client):
    admin_client.post(reverse("invitations"))
    guest = Client()
    guest.post(Invitation.objects.get().link, ACCOUNT)
    assert not User.objects.get(username="keeper").is_staff
    assert guest.get(reverse("invitations")).status_code == 403


@pytest.mark.parametrize("preset", PRESETS)
def test_a_gm_signs_in_and_starts_a_campaign_from_a_preset(client, preset):
    client.post(
        reverse("sign_in"), {"username": UserFactory().username, "password": "ten foot pole"}
    )
    page = client.post(reverse("new_campaign"), {"name": "Deeps", "preset": preset}, follow=True)
    assert "Next round" in page.text
    assert Game.objects.get().rules == PRESETS[preset].rules


def test_a_gm_of_one_campaign_is_an_outsider_to_another(client, table):
    client.force_login(UserFactory())
    client.post(reverse("new_campaign"), {"name": "Deeps", "preset": "book"})
    assert client.get(table.url("gm")).status_code == 404
    own = Campaign.objects.get(name="Deeps")
    assert client.get(reverse("character_menu", args=[own.key, "bran"])).status_code == 404
