"""Behind a real nginx, with the manual's own configuration."""

import ssl
from contextlib import ExitStack

import httpx
import pytest
from django.db import connection

from campaign.hosting.environment import origin_in
from campaign.play.actions.harm import damage
from rules.refusal import Refusal
from tests.support.proxy import serving_https
from tests.support.remote import Remote
from tests.support.server import serving_the_test_database, tenfoot
from tests.support.table import Table


def trusting(folder, public):
    certificate = ssl.create_default_context(cafile=folder / "fullchain.pem")
    return {"verify": certificate, "headers": {"Origin": public}}


def test_a_second_push_comes_through_nginx(transactional_db, tmp_path):
    table = Table()
    with (
        serving_https(tmp_path) as (public, server),
        Remote(public + table.gm.link, **trusting(tmp_path, public)) as gm,
        gm.watching("display") as stream,
    ):
        next(stream)
        for left in (9, 8):
            gm.act("hit-points/", who="bran", way="damage", pad=1)
            assert f"<b>{left}</b>" in next(stream)["party"]
        assert all(cookie.secure for cookie in gm.cookies.jar)
        assert f"{public}/join/" in gm.get(f"{gm.home}invite/").text
        assert "X-Forwarded-Proto" in httpx.get(server.origin, trust_env=False).text
        assert "set TENFOOT_URL" in gm.get("/", headers={"Host": "other.test"}).text


def test_with_an_https_address_the_deployment_check_is_clean(tmp_path):
    result = tenfoot(
        "check",
        "--deploy",
        "--fail-level",
        "WARNING",
        "--data-dir",
        tmp_path,
        TENFOOT_URL="https://a.test",
    )
    assert result.returncode == 0, result.stderr


@pytest.mark.parametrize(
    ("written", "origin"),
    [
        (" HTTPS://Tenfoot.Example.org:443/ ", "https://tenfoot.example.org"),
        ("http://[::1]:81", "http://[::1]:81"),
    ],
)
def test_the_public_address_as_people_write_it(monkeypatch, written, origin):
    monkeypatch.setenv("TENFOOT_URL", written)
    assert origin_in("TENFOOT_URL") == origin


@pytest.mark.parametrize("written", ["example.org", "https://example.org/tenfoot", "https://a:b"])
def test_a_wrong_address_says_what_to_set(monkeypatch, written):
    monkeypatch.setenv("TENFOOT_URL", written)
    with pytest.raises(Refusal, match="TENFOOT_URL must be"):
        origin_in("TENFOOT_URL")


def test_a_proxy_with_no_public_address_says_what_to_set(table, gm):
    gm.handler.enforce_csrf_checks = True
    assert (
        "set TENFOOT_URL"
        in gm.post(table.url("box"), headers={"Origin": "https://tunnel.test"}).text
    )


def test_workers_wake_each_other_on_postgres_and_are_refused_on_sqlite(transactional_db, tmp_path):
    if connection.vendor == "sqlite":
        assert "needs Postgres" in tenfoot("serve", "--workers", 2, "--data-dir", tmp_path).stderr
        return
    table = Table()
    with serving_the_test_database("--workers", 2) as server, ExitStack() as stack:
        viewer = stack.enter_context(Remote(server.origin + table.display.link, timeout=10))
        streams = [stack.enter_context(viewer.watching("display")) for _ in range(8)]
        assert all(next(stream) for stream in streams)
        table.do(damage, ["bran"], "1")  # From a third process, so that no worker hears directly.
        assert all("<b>9</b>" in next(stream)["party"] for stream in streams)
