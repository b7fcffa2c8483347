"""Starting a server: one to a folder, its printed addresses, and its workers."""

import os
import re
import socket
import subprocess
from functools import partial
from unittest.mock import MagicMock, Mock

import ifaddr
import pytest
import uvicorn
from django.core.management import call_command

from campaign.hosting import network, sample, workers
from campaign.hosting.server import Server
from tests.support.archives import archive_of
from tests.support.remote import Remote
from tests.support.server import ROOT, TENFOOT, serving, tenfoot

ADAPTERS = [
    ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name) for address in addresses])
    for name, *addresses in (
        ("lo", "127.0.0.1", ("::1", 0, 0)),
        ("docker0", "192.168.0.1"),
        ("wlan0", "192.168.1.20", ("fe80::20", 0, 2), ("fd00::20", 0, 0)),
    )
]


@pytest.mark.slow
def test_a_second_server_on_a_folder_names_the_first_and_other_commands_still_work(site, tmp_path):
    folder = ("--data-dir", site)
    with serving("--demo", *folder, DATABASE_URL="") as first:
        # On the first's port, so that it could not run on if the folder let it.
        second = tenfoot("serve", "--port", first.origin.rpartition(":")[2], *folder)
        assert (second.returncode, len(second.stderr.splitlines())) == (1, 1)
        assert f"Tenfoot is already running at {first.origin}/" in second.stderr
        for command in (("export", "--output", tmp_path / "a.zip"), ("backup",), ("rescue",)):
            assert tenfoot(*command, *folder).returncode == 0
        with Remote(first.link("GM")) as gm:
            assert gm.act("box/", text="Still here", to="everyone").is_success


@pytest.mark.slow
def test_a_server_that_crashed_leaves_no_lock(site):
    with serving("--data-dir", site, DATABASE_URL="") as first:
        first.process.kill()
    with serving("--data-dir", site, DATABASE_URL="") as second:
        third = tenfoot("serve", "--port", second.origin.rpartition(":")[2], "--data-dir", site)
    assert f"already running at {second.origin}/" in third.stderr


@pytest.mark.parametrize(
    ("host", "own", "phones"),
    [("::", "[::1]", "[fd00::20]"), ("0.0.0.0", "127.0.0.1", "192.168.1.20")],
)
def test_printed_links_are_of_the_family_listened_on(
    transactional_db, monkeypatch, settings, capsys, host, own, phones
):
    settings.LAN_ORIGIN = ""
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: ADAPTERS)
    monkeypatch.setattr(network, "listen", lambda *_: socket.create_server(("127.0.0.1", 0)))
    monkeypatch.setattr(Server, "__init__", lambda self, on_ready: on_ready())
    monkeypatch.setattr(Server, "serve_until_stopped", Mock())
    call_command("serve", "--host", host, "--lan")
    printed = capsys.readouterr().out
    assert f"running at http://{own}:" in printed
    assert f"Phones on this network: http://{phones}:" in printed
    assert "fe80" not in printed


def test_a_worker_tells_uvicorn_that_it_is_one_of_several(monkeypatch, settings):
    """That is what makes uvicorn share the socket on Windows."""
    told = []
    monkeypatch.setattr("campaign.hosting.server.build_application", Mock())
    monkeypatch.setattr(uvicorn.Server, "run", lambda self, _: told.append(self.config.workers))
    context = Mock(Pipe=lambda duplex: (MagicMock(), MagicMock()))
    context.Process = lambda target, args: Mock(start=partial(target, *args))
    monkeypatch.setattr(workers, "get_context", lambda _: context)
    monkeypatch.setattr(workers.django, "setup", Mock())
    workers._hire([], 3, Mock())
    assert told == [3, 3, 3]


def test_dockers_example_settings_are_all_that_compose_reads_and_stay_off_the_network():
    lines = (ROOT / ".env.example").read_text("utf-8").splitlines()
    example = dict(line.split("=") for line in lines if line and not line.startswith("#"))
    assert set(example) == set(re.findall(r"\$\{(\w+)", (ROOT / "docker-compose.yml").read_text()))
    assert example["TENFOOT_PORT"].startswith("127.0.0.1:")


@pytest.mark.parametrize("command", ["restore", "demo"])
@pytest.mark.slow
@pytest.mark.one_database
def test_a_command_on_a_full_disk_prints_one_line(db, site, tmp_path, command):
    resource = pytest.importorskip("resource")
    folder, archive = ("--data-dir", site), tmp_path / "a.zip"
    archive.write_bytes(archive_of(sample.load()))
    arguments = [archive] if command == "restore" else []
    # Room for SQLite's index of its log, and not for a campaign.
    room = 40_000
    done = subprocess.run(
        [*TENFOOT, command, *arguments, *folder],
        env=os.environ | {"DATABASE_URL": "", "PYTHONDONTWRITEBYTECODE": "1"},
        preexec_fn=partial(resource.setrlimit, resource.RLIMIT_FSIZE, (room, room)),
        capture_output=True,
        encoding="utf-8",
    )
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1), done.stderr
    assert "disk is full" in done.stderr


def test_a_browser_is_opened_on_the_page_to_start_from(site, tmp_path):
    os.mkfifo(opened := tmp_path / "opened")
    browser = f"""sh -c 'echo "$0" > {opened}' %s"""
    with serving("--open", "--data-dir", site, DATABASE_URL="", BROWSER=browser) as server:
        address = opened.read_text().strip()
    assert f"works once:\n{address}\n" in server.banner
