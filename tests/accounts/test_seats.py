from django.urls import reverse

from campaign.accounts.models import Knock
from tests.factories import UserFactory


def test_opening_a_link_signs_nobody_in_until_the_button(client, table):
    client.get(table.alex.link)
    assert client.get(table.url("play")).status_code == 404
    client.post(table.alex.link)
    assert client.get(table.url("play")).status_code == 200


def test_a_gms_link_grants_the_seat_and_no_account(gm):
    assert gm.get(reverse("new_campaign")).url.startswith(reverse("sign_in"))


def test_a_player_joins_with_a_name_for_a_year(client, table):
    response = client.post(table.campaign.join_link, {"name": "Cam"}, follow=True)
    assert "Play Odo" in response.text
    assert response.cookies["tenfoot_seats"]["max-age"] == 365 * 24 * 60 * 60


def test_a_name_that_is_taken_does_not_take_the_seat(client, table):
    assert "already has a seat" in client.post(table.campaign.join_link, {"name": "ALEX"}).text
    assert client.get(table.url("play")).status_code == 404


def test_the_gm_can_close_joining_and_reset_the_link(client, table, gm):
    gm.send("joining", close="")
    client.post(table.campaign.join_link, {"name": "Cam"})
    assert not table.campaign.seats.filter(name="Cam").exists()
    gm.send("joining", reset="")
    assert client.get(table.campaign.join_link).status_code == 404


def test_a_new_phone_gets_its_seat_back_when_the_gm_allows(client, table, gm):
    room = client.post(reverse("knock", args=[table.campaign.join_token, table.alex.key])).url
    client.post(room)
    assert client.get(table.url("play")).status_code == 404
    assert Knock.objects.get().code in gm.open("gm").text
    gm.send("answer_knock", Knock.objects.get().key, allow="")
    client.post(room)
    assert client.get(table.url("play", "bran")).status_code == 200


def test_nobody_can_knock_for_the_gms_seat(client, table):
    url = reverse("knock", args=[table.campaign.join_token, table.gm.key])
    assert client.post(url).status_code == 404


def test_resetting_a_link_signs_its_devices_out(table, gm, alex):
    gm.send("reset_link", table.alex.key)
    assert alex.open("play").status_code == 404


def test_a_gm_who_resets_their_own_link_stays_in(table, gm):
    gm.send("reset_link", table.gm.key)
    assert gm.open("gm").status_code == 200


def test_revoking_a_seat_frees_its_characters(table, gm, alex, bea):
    gm.send("revoke_seat", table.alex.key)
    assert alex.open("play").status_code == 404
    bea.send("claim", "bran")
    gm.send("allow_claim", "bran", table.bea.key)
    assert table.character("bran").player == table.bea


def test_a_second_gm_is_seated_by_username(client, table, gm):
    user = UserFactory(username="Warden")
    gm.send("seats", name="Warden", role="gm", account="warden")
    client.force_login(user)
    assert client.get(table.url("gm")).status_code == 200


def test_only_the_gm_can_view_as_someone_else(table, gm, alex):
    assert "as Bea does" in gm.open("play", **{"as": table.bea.key}).text
    assert gm.open("seats", **{"as": table.bea.key}).status_code == 403
    assert alex.open("play", **{"as": table.bea.key}).status_code == 404
    assert alex.open("gm", **{"as": table.gm.key}).status_code == 404
