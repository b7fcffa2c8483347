import json
import logging
import re
import socket
import subprocess
import sys
import zipfile

import httpx
import pytest

from campaign.hosting.logs import Discreet
from campaign.hosting.management.commands.serve import Command
from tests.support.remote import Remote
from tests.support.server import ROOT, serving, tenfoot


def assert_one_line(result, cause):
    assert result.returncode != 0
    assert len(result.stderr.splitlines()) == 1
    assert cause in result.stderr


def test_roll_prints_json():
    rolled = json.loads(tenfoot("roll", "2-8", "--json").stdout)
    assert (rolled["reading"], rolled["min"], rolled["max"]) == ("2d4", 2, 8)
    assert (len(rolled["dice"]), sum(rolled["dice"])) == (2, rolled["total"])


def test_roll_refuses_nonsense():
    assert_one_line(tenfoot("roll", "fireball", "--json"), "is not dice")


def test_a_busy_port_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        result = tenfoot("serve", "--port", busy.getsockname()[1], "--data-dir", tmp_path)
    assert_one_line(result, "already in use")


def test_an_unwritable_folder_gets_one_line(tmp_path):
    (tmp_path / "file").touch()
    assert_one_line(tenfoot("serve", "--data-dir", tmp_path / "file" / "data"), "data folder")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("TENFOOT_URL", "tenfoot.example.org"),
        ("TENFOOT_URL", "https://example.org/tenfoot"),
        ("DATABASE_URL", "mysql://localhost/tenfoot"),
        ("DATABASE_URL", "postgres://tenfoot:pass#word@localhost:x/tenfoot"),
    ],
)
def test_a_mistaken_setting_gets_one_line(tmp_path, name, value):
    assert_one_line(tenfoot("serve", "--data-dir", tmp_path, **{name: value}), f"{name} must")


def test_links_and_the_secret_key_survive_a_restart(site):
    with serving("--demo", "--data-dir", site, DATABASE_URL="") as first:
        assert re.search(r"/welcome/\w+/", first.banner)
        with Remote(first.link("Player")) as player, player.watching("play") as stream:
            next(stream)
            first.process.terminate()
            assert list(stream) == []
    with serving("--demo", TENFOOT_DATA_DIR=str(site), DATABASE_URL="") as second:
        page = httpx.get(
            f"{second.origin}{player.home}play/", cookies=player.cookies, trust_env=False
        )
        assert "Bran" in page.text
        assert second.link("GM").endswith(httpx.URL(first.link("GM")).path)


@pytest.mark.slow
def test_the_wheel_serves_the_sample_from_outside_the_checkout(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    terms = (tmp_path / "site/rules/data/bx/LICENSE-OGL.md").read_text(encoding="utf-8")
    notices = terms.partition("15 COPYRIGHT NOTICE")[2]
    assert "Open Game License v 1.0 © 2000" in notices
    assert "Tenfoot © 2026" in notices
    # The working directory comes first on the path, ahead of the checkout.
    command = [sys.executable, "-c", "from campaign.hosting.cli import main; main()"]
    arguments = ("--demo", "--data-dir", tmp_path / "data")
    with serving(*arguments, command=command, cwd=tmp_path / "site", DATABASE_URL="") as server:
        for who in ("GM", "Player", "Display"):
            with Remote(server.link(who)) as visitor:
                assert "Day 23, 14:20" in visitor.get(visitor.home, follow_redirects=True).text
                assert visitor.get("/static/css/tenfoot.css").status_code == 200


def test_lan_names_the_address_and_draws_its_code(settings):
    settings.LAN_ORIGIN = ""
    _, address, code = Command().for_phones("192.168.1.20", 8000)
    assert address.endswith("http://192.168.1.20:8000/")
    assert len(code.splitlines()) > 10
    assert settings.LAN_ORIGIN == "http://192.168.1.20:8000"


def test_a_join_link_made_on_the_laptop_uses_the_lan_address(settings, table, gm):
    settings.LAN_ORIGIN = "http://192.168.1.20:8000"
    page = gm.get(table.url("invite"), headers={"Host": "127.0.0.1:8000"})
    assert f"http://192.168.1.20:8000{table.campaign.join_link}" in page.text


@pytest.mark.parametrize("path", ["/seat/abc123/", "/join/abc123/", "/welcome/abc123/"])
def test_links_stay_out_of_logs(path):
    record = logging.makeLogRecord({"msg": "Internal Server Error: %s", "args": (path,)})
    assert "abc123" not in Discreet().format(record)
