"""Who may change a seat, and what a change shuts out."""

from datetime import timedelta

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from campaign.accounts.models import Knock
from campaign.core.models import Role, Seat
from tests.factories import SeatFactory, UserFactory
from tests.support.forms import shown_in


@pytest.fixture
def warden(table):
    return SeatFactory(campaign=table.campaign, name="Warden", role=Role.GM)


@pytest.fixture
def admin_form(admin_client):
    """Opens a row in Django's admin, and returns the way to save it later."""

    def open_form(row):
        url = reverse(f"admin:{row._meta.app_label}_{row._meta.model_name}_change", args=[row.pk])
        opened = shown_in(admin_client.get(url))

        def save(**changes):
            sent = {name: value for name, value in (opened | changes).items() if value is not None}
            return admin_client.post(url, sent)

        return save

    return open_form


def stored(seat):
    return Seat.objects.get(pk=seat.pk)


def knock(table, phone):
    return phone.post(reverse("knock", args=[table.campaign.join_token, table.alex.key])).url


def revoke_as_offered(gm, seat, **ticks):
    gm.send("revoke_seat", seat.key, **shown_in(gm.open("seat", seat.key)), **ticks)


def test_revoking_offers_to_reset_the_join_link(table, gm, alex, bea):
    revoke_as_offered(gm, table.alex)
    assert alex.post(table.campaign.join_link, {"name": "Alex"}).status_code == 404
    assert bea.open("play").status_code == 200


def test_revoking_can_leave_the_join_link(table, gm, client):
    gm.send("revoke_seat", table.alex.key)
    assert client.get(table.campaign.join_link).status_code == 200


def test_revoking_a_gm_can_reset_the_links_that_they_saw(table, gm, warden, client):
    assert 'name="every_link"' in gm.open("seat", warden.key).text
    revoke_as_offered(gm, warden, every_link="on")
    assert {client.get(seat.link).status_code for seat in (table.alex, table.display)} == {404}
    assert gm.open("gm").status_code == 200


@pytest.mark.parametrize("route", ["revoke_seat", "reset_link", "seat"])
def test_a_second_gm_cannot_touch_the_founders_seat(table, gm, warden, route):
    assert "founded this campaign" in table.visitor(warden).send(route, table.gm.key, name="X").text
    assert (gm.open("gm").status_code, stored(table.gm).name) == (200, "GM")


def test_a_second_gm_is_never_shown_the_founders_link(table, warden):
    second = table.visitor(warden)
    seats = second.open("seats")
    pages = [seats, second.open("seat", table.gm.key), second.open("own_link", **{"as": "seatgm"})]
    assert not [page for page in pages if table.gm.token in page.text]
    assert "Link and name of GM" not in seats.text
    assert warden.token in second.open("seat", warden.key).text
    assert table.alex.token in second.open("seat", table.alex.key).text


def test_a_second_gm_cannot_make_a_spare_gms_seat(table, warden):
    page = table.visitor(warden).send("seats", name="Spare", role="gm")
    assert "can seat another GM" in page.text
    assert not table.all(Seat, name="Spare")


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("bea", "already has a seat"),
        ("B\u200bea\u2800", "already has a seat"),
        ("\u200b", "cannot be seen"),
        ("\u3164 \u2800\u0301", "cannot be seen"),
    ],
)
def test_a_taken_or_invisible_name_is_refused_everywhere(table, gm, client, admin_form, name, why):
    assert why in gm.edit("seat", table.alex.key, name=name).text
    assert why in gm.send("seats", name=name, role="player").text
    assert why in client.post(table.campaign.join_link, {"name": name}).text
    assert why in admin_form(table.alex)(name=name).text
    assert [seat.name for seat in table.all(Seat)] == ["GM", "Alex", "Bea", "TV"]


@pytest.mark.parametrize("name", ["ALEX", "李", "🐉"])
def test_a_seat_is_renamed(table, gm, name):
    gm.edit("seat", table.alex.key, name=name)
    assert f"Link and name of {name}" in gm.open("seats").text


def test_an_old_admin_form_does_not_unrevoke_a_seat(table, gm, alex, admin_form):
    save = admin_form(table.alex)
    gm.send("revoke_seat", table.alex.key)
    save(name="Alexa")
    assert (stored(table.alex).name, stored(table.alex).revoked) == ("Alexa", True)
    assert alex.open("play").status_code == 404


def test_an_old_admin_form_does_not_open_joining_again(table, gm, admin_form):
    save = admin_form(table.campaign)
    gm.send("joining", close="")
    save(name="Deeps")
    table.campaign.refresh_from_db()
    assert (table.campaign.name, table.campaign.joining_open) == ("Deeps", False)


def test_a_seat_brought_back_in_the_admin_has_a_new_link(table, gm, alex, admin_form):
    gm.send("revoke_seat", table.alex.key)
    admin_form(table.alex)(revoked=None)
    assert alex.open("play").status_code == 404
    assert table.visitor(stored(table.alex)).open("play").status_code == 200


def test_a_seat_moved_to_another_account_has_a_new_link(table, gm, admin_form):
    admin_form(table.gm)(user=UserFactory().pk)
    assert gm.open("gm").status_code == 404


def test_a_new_phones_request_is_answered_from_seats(table, gm, client):
    room = knock(table, client)
    asked = Knock.objects.get()
    page = gm.open("seats").text
    assert f"<b>Alex</b> is on a new phone, code {asked.code}" in page
    assert table.url("answer_knock", asked.key) in page
    gm.send("answer_knock", asked.key, allow="")
    client.post(room)
    assert client.get(table.url("play", "bran")).status_code == 200
    assert "new phone" not in gm.open("seats").text


@pytest.mark.parametrize(
    "change",
    [
        lambda: Knock.objects.update(made_at=timezone.now() - timedelta(days=1)),
        lambda: Seat.objects.filter(name="Alex").update(role=Role.GM),
    ],
    ids=["a day passes", "the seat becomes a GM's"],
)
def test_an_allowed_request_that_was_never_collected_lapses(table, gm, client, change):
    room = knock(table, client)
    gm.send("answer_knock", Knock.objects.get().key, allow="")
    change()
    client.post(room)
    assert client.get(table.url("play")).status_code == 404
    assert "That request is closed" in client.get(room).text


def test_resetting_the_join_link_turns_away_requests_made_by_it(table, gm, client):
    room = knock(table, client)
    gm.send("joining", reset="")
    assert "That request is closed" in client.get(room).text


def test_a_home_screen_app_needs_continue_only_once(table):
    phone, start = Client(), f"{table.alex.link}?app"
    assert "Continue as Alex" in phone.get(start).text
    phone.post(start)
    assert "Bran" in phone.get(start, follow=True).text


def test_the_admin_shows_why_a_correction_is_refused(table, admin_form, admin_client):
    page = admin_client.get(admin_form(table.creature("bran"))(hp=99).url)
    assert "at most 10 HP" in page.text
    assert table.creature("bran").hp == 10
