"""A stream ends when the right to it does. Against the real server, with no browser."""

import subprocess
from contextlib import ExitStack
from datetime import UTC, datetime

import pytest
from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.db import connection

from campaign.core.models import Role, Seat
from tests.factories import SeatFactory
from tests.support.remote import Remote
from tests.support.server import TENFOOT, on_the_test_database, serving_the_test_database
from tests.support.table import Table
from tests.support.woken import hashed

NEW_PASSWORD = dict.fromkeys(("new_password1", "new_password2"), "eleven foot pole")


@pytest.fixture
def table(server):
    table = Table()
    table.gm.user = User.objects.create(username="Marta", password=hashed("ten foot pole"))
    table.gm.save()
    return table


@pytest.fixture
def remote(server):
    with ExitStack() as stack:
        yield lambda seat, at=server: stack.enter_context(Remote(at.origin + seat.link, timeout=30))


def sign_in(browser):
    typed = {"username": "Marta", "password": "ten foot pole"}
    assert browser.post("/sign-in/", data=typed).is_redirect
    browser.headers["X-CSRFToken"] = browser.cookies["tenfoot_csrf"]
    return browser


@pytest.fixture
def signed_in(table, remote, server):
    def browser(at=server):
        by_account_alone = sign_in(remote(table.gm, at))
        del by_account_alone.cookies["tenfoot_seats"]
        return by_account_alone

    return browser


@pytest.fixture
def tell_a_secret(table, remote):
    warden = remote(SeatFactory(campaign=table.campaign, name="Warden", role=Role.GM))
    return lambda: warden.act("box/", text="SECRET", to="gm").raise_for_status()


def assert_ends_untold(stream):
    for push in stream:
        assert "SECRET" not in str(push)


def change_password_by_command():
    command = [*TENFOOT, "changepassword", "marta"]
    typed = b"eleven foot pole\n" * 2
    # In a session of its own it has no terminal, and so reads what is piped.
    options = {"start_new_session": True, "capture_output": True, "check": True}
    with on_the_test_database() as environment:
        subprocess.run(command, input=typed, env=environment, **options)


def test_a_signed_in_gms_stream_outlasts_signing_in_elsewhere(signed_in, tell_a_secret):
    with signed_in().watching("gm") as stream:
        next(stream)
        signed_in()
        tell_a_secret()
        assert any("SECRET" in str(push) for push in stream)


def test_signing_out_ends_that_browsers_stream_and_no_other(signed_in, tell_a_secret):
    laptop, tablet = signed_in(), signed_in()
    with laptop.watching("gm") as ended, tablet.watching("gm") as kept:
        next(ended), next(kept)
        laptop.post("/sign-out/")
        assert_ends_untold(ended)
        tell_a_secret()
        assert any("SECRET" in str(push) for push in kept)
    assert laptop.act("live/gm/").status_code == 404


def test_signing_out_ends_a_stream_that_the_link_opened_before_signing_in(
    table, remote, tell_a_secret
):
    laptop = remote(table.gm)
    with laptop.watching("gm") as stream:
        next(stream)
        sign_in(laptop).post("/sign-out/")
        tell_a_secret()
        assert_ends_untold(stream)


def test_a_password_change_elsewhere_ends_the_stream(signed_in, tell_a_secret):
    laptop, elsewhere = signed_in(), signed_in()
    with laptop.watching("gm") as stream:
        next(stream)
        elsewhere.post("/password/", data={"old_password": "ten foot pole", **NEW_PASSWORD})
        tell_a_secret()
        assert_ends_untold(stream)
    assert laptop.act("live/gm/").status_code == 404


@pytest.mark.parametrize(
    "change",
    [
        change_password_by_command,
        lambda: User.objects.update(is_active=False),
        lambda: Session.objects.update(expire_date=datetime(2020, 1, 1, tzinfo=UTC)),
        lambda: Seat.objects.update(user=None),
    ],
    ids=["changepassword", "deactivated", "expired", "unseated"],
)
def test_a_change_that_the_server_never_hears_of_still_ends_the_stream(
    signed_in, tell_a_secret, change
):
    laptop = signed_in()
    with laptop.watching("gm") as stream:
        next(stream)
        change()
        tell_a_secret()
        assert_ends_untold(stream)
    assert laptop.act("live/gm/").status_code == 404


def test_a_changed_role_ends_even_a_stream_that_the_new_role_could_open(
    table, remote, tell_a_secret
):
    laptop = remote(table.gm)
    with laptop.watching("aside") as stream:
        next(stream)
        Seat.objects.filter(pk=table.gm.pk).update(role=Role.PLAYER)
        tell_a_secret()
        assert_ends_untold(stream)
    assert laptop.act(f"live/aside/?drawn_for={table.gm.key}.gm").status_code == 403
    assert laptop.act(f"live/aside/?drawn_for={table.gm.key}.player").status_code == 200


def test_signing_out_at_one_worker_ends_a_stream_at_another(signed_in, server):
    if connection.vendor != "postgresql":
        pytest.skip("Only Postgres has several workers.")
    with serving_the_test_database() as other:
        laptop = signed_in(other)
        with laptop.watching("gm") as stream:
            next(stream)
            laptop.post(f"{server.origin}/sign-out/")
            assert_ends_untold(stream)
        assert laptop.act("live/gm/").status_code == 404
