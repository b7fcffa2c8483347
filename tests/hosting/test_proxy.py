"""Behind a real nginx, with the manual's own configuration."""

import re
import ssl
import subprocess
import time
from contextlib import ExitStack, contextmanager

import httpx
import pytest
from django.db import connection

from campaign.hosting.environment import public_origin
from campaign.play.actions.harm import damage
from rules.refusal import Refusal
from tests.support.postgres import free_port
from tests.support.programs import program
from tests.support.remote import Remote
from tests.support.server import ROOT, serving_the_test_database, tenfoot
from tests.support.table import Table


@contextmanager
def nginx(folder, port, upstream):
    config = re.search(
        r"```nginx\n(.*?)```", (ROOT / "docs" / "hosting.md").read_text("utf-8"), re.DOTALL
    )[1]
    for theirs, ours in (
        ("443", f"127.0.0.1:{port}"),
        ("/etc/tenfoot", str(folder)),
        ("http://127.0.0.1:8000", upstream),
    ):
        config = config.replace(theirs, ours, 2 if "etc" in theirs else 1)
    paths = "".join(
        f"{kind}_temp_path {folder}/{kind};"
        for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}} http "
        f"{{ access_log off; {paths} {config} }}"
    )
    command = [program("nginx", "/usr/sbin/nginx"), "-e", "stderr", "-c", folder / "nginx.conf"]
    with subprocess.Popen(command) as process:
        try:
            while process.poll() is None and not (folder / "pid").exists():
                time.sleep(0.02)
            yield
        finally:
            process.terminate()


def test_a_second_push_comes_through_nginx(transactional_db, tmp_path):
    table, port = Table(), free_port()
    public, certificate = f"https://127.0.0.1:{port}", tmp_path / "fullchain.pem"
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    files = ["-keyout", tmp_path / "privkey.pem", "-out", certificate]
    subprocess.run([program("openssl"), *request.split(), *files], check=True, capture_output=True)
    trusting = {
        "verify": ssl.create_default_context(cafile=certificate),
        "headers": {"Origin": public},
    }
    with (
        serving_the_test_database(TENFOOT_URL=public) as server,
        nginx(tmp_path, port, server.origin),
        Remote(public + table.gm.link, **trusting) as gm,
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
    assert public_origin() == origin


@pytest.mark.parametrize("written", ["example.org", "https://example.org/tenfoot", "https://a:b"])
def test_a_wrong_address_says_what_to_set(monkeypatch, written):
    monkeypatch.setenv("TENFOOT_URL", written)
    with pytest.raises(Refusal, match="TENFOOT_URL must be"):
        public_origin()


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
