import re
import socket
from contextlib import ExitStack
from time import time

import httpx
import pytest
from django.core.management import call_command
from django.test import Client
from django.urls import reverse

from campaign.core.uploads import USUAL_MEGABYTES
from campaign.hosting.sizes import megabytes_for
from campaign.screens.views.live import STREAMS_A_SEAT
from tests.factories import UserFactory
from tests.support.remote import Remote
from tests.support.table import Table


def sign_in(client, name, password="ten foot pole", address="127.0.0.1"):
    return client.post(
        reverse("sign_in"), {"username": name, "password": password}, REMOTE_ADDR=address
    ).status_code


def test_guessing_is_throttled_and_the_owner_can_be_rescued(db, client, capsys):
    owner = UserFactory(is_superuser=True).username
    assert [sign_in(client, owner, "guess") for _ in range(11)] == [200] * 10 + [429]
    assert (sign_in(client, owner), sign_in(Client(), owner, address="127.0.0.2")) == (429, 302)
    call_command("rescue")
    form = client.get(re.search(r"/rescue/\S+", capsys.readouterr().out)[0]).url
    client.post(form, dict.fromkeys(("new_password1", "new_password2"), "eleven foot pole"))
    assert sign_in(Client(), owner, "eleven foot pole") == 302


def test_a_whole_table_joins_from_one_address_and_a_flood_does_not(table):
    statuses = [
        Client().post(table.campaign.join_link, {"name": f"P{n}"}).status_code for n in range(61)
    ]
    assert statuses == [302] * 60 + [429]


def test_a_tap_that_was_held_up_is_not_applied(table, gm):
    late = {"Tenfoot-Sent": str(int(time()) - 60)}
    response = gm.post(table.url("pass_time"), {"span": "1 turn"}, headers=late)
    assert ("held up" in response.text, table.log) == (True, [])


def test_health(db, client):
    assert client.get("/health", headers={"Host": "anything"}).text == "ok\n"


@pytest.mark.parametrize("path", ["/", "/restore/"])
def test_a_huge_request_is_refused_before_it_is_sent(server, path):
    url, size = httpx.URL(server.origin), USUAL_MEGABYTES * 2**20 + 1
    with socket.create_connection((url.host, url.port), timeout=10) as line:
        line.sendall(f"POST {path} HTTP/1.1\r\nHost: a\r\nContent-Length: {size}\r\n\r\n".encode())
        assert line.recv(100).startswith(b"HTTP/1.1 413")


def test_a_seat_has_only_so_many_streams(server):
    with Remote(server.origin + Table().alex.link) as alex, ExitStack() as stack:
        for stream in [stack.enter_context(alex.watching("aside")) for _ in range(STREAMS_A_SEAT)]:
            next(stream)
        assert alex.get(f"{alex.home}live/aside/").status_code == 429


def test_a_gm_with_only_a_link_may_send_a_large_adventure_and_a_player_may_not(table, gm, alex):
    allowed = [megabytes_for(seat.open("bring_in").wsgi_request) for seat in (gm, alex)]
    assert allowed == [64, USUAL_MEGABYTES]
