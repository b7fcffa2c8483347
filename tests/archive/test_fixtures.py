"""What released versions stored must always open. Never change a fixture: add another."""

import gzip
import json
import shutil
import subprocess
from collections import defaultdict
from functools import partial
from io import BytesIO

import psycopg
import pytest
from django.db import connection, transaction
from django.test import Client

from campaign.archive.format import SECTIONS
from campaign.archive.restoring import restore
from campaign.characters.models.homebrew import SHAPES
from campaign.core.log import entry_summary
from campaign.play.rolls import ROLL_CALLED
from campaign.tabletop.prompts import Waiting
from campaign.tabletop.timers import Due
from tests.archive.every_entry import kinds_of_entry
from tests.archive.stored import FIXTURES, RELEASES, Gm, kinds, lines_in, pictures_in
from tests.support.archives import archive_of
from tests.support.crawling import crawl
from tests.support.postgres import find_programs
from tests.support.remote import Remote
from tests.support.server import serving, tenfoot
from tests.support.slow import slow_but_for

ARCHIVES = sorted([*FIXTURES.glob("*.zip"), *FIXTURES.glob("*/sqlite/*.zip")])
FIRST_RELEASE = [path for path in ARCHIVES if RELEASES[0] in path.parents]
MID_FIGHT = [path for path in FIRST_RELEASE if path.stem == "in-the-thick-of-it"]


def each_archive(*, quick=ARCHIVES):
    def name(path):
        return f"{path.relative_to(FIXTURES).parts[0]}-{path.stem}"

    return pytest.mark.parametrize("path", slow_but_for(quick, ARCHIVES), ids=name)


def holds(now, was):
    """An upgrade may add keys to a nested value."""
    if isinstance(now, dict) and isinstance(was, dict):
        return all(key in now and holds(now[key], value) for key, value in was.items())
    return now == was


def differences(old, new):
    """Each stored value that a later archive of the same campaign does not hold."""
    before, after = lines_in(old), lines_in(new)
    changed = [
        (name, field, value, now.get(field))
        for name, lines in before.items()
        for line, now in zip(lines, after[name][: len(lines)], strict=True)
        for field, value in line.items()
        if not holds(now.get(field), value)
    ]
    return changed + ([] if pictures_in(old) == pictures_in(new) else ["pictures"])


def seated(seat):
    (client := Client()).post(seat.link)
    return client


def gm_of(path):
    seat = restore(BytesIO(path.read_bytes()))
    return Gm(seated(seat), seat.campaign.get_absolute_url())


@pytest.mark.parametrize("database", ["sqlite", "postgres"])
def test_every_kind_of_thing_that_is_stored_has_a_fixture(database):
    stored = defaultdict(list)
    for path in FIXTURES.glob(f"*/{database}/*.zip"):
        for name, lines in lines_in(path.read_bytes()).items():
            stored[name] += lines

    def found(name, field="kind"):
        return {line[field] for line in stored[name]}

    rolls = [each["data"].get("ask", each["data"]) for each in stored["prompts"]]
    assert [section.name for section in SECTIONS if not stored[section.name]] == []
    assert kinds(Waiting) - found("prompts") == set()
    assert (
        ROLL_CALLED.kinds - {roll["stakes"]["kind"] for roll in rolls if "stakes" in roll} == set()
    )
    assert kinds(Due) - found("timers") == set()
    assert kinds_of_entry() - found("log") == set()
    assert set(SHAPES) - found("homebrew") == set()
    assert found("fights", "stage") == {"prepared", "running", "paused"}
    assert any(found("characters", "portrait"))


@each_archive()
def test_an_archive_comes_back_field_by_field(db, path):
    campaign = restore(BytesIO(path.read_bytes())).campaign
    assert differences(path.read_bytes(), archive_of(campaign)) == []
    assert all(entry_summary(entry) for entry in campaign.entries.all())


@each_archive(quick=MID_FIGHT)
@pytest.mark.one_database
def test_every_page_of_an_archive_draws(db, path):
    campaign = restore(BytesIO(path.read_bytes())).campaign
    for role in ("gm", "player", "display"):
        client = seated(campaign.seats.filter(role=role).earliest("pk"))
        visited = crawl(partial(client.get, follow=True), campaign.get_absolute_url(), most=1)
        statuses = {at: response.status_code for at, _, response in visited}
        # A handout may link to what a TV, which nobody taps, cannot open.
        fine = (200, 409, 403 if role == "display" else 200)
        assert {at: status for at, status in statuses.items() if status not in fine} == {}


@each_archive(quick=FIRST_RELEASE)
def test_each_prompt_in_an_archive_can_be_answered_and_each_timer_rung(db, path):
    """Each is tried from the stored state, since one answer can make another moot."""
    gm = gm_of(path)
    prompts = gm.open("prompts")
    for key, prompt in prompts.items():
        with transaction.atomic():
            if gm.answer(prompt).status_code != 204:
                for other in prompts.keys() - {key}:
                    gm.send("dismiss", other)
                assert gm.answer(prompt).status_code == 204, prompt
            assert key not in gm.open("prompts")
            transaction.set_rollback(True)
    for key, timer in gm.open("timers").items():
        with transaction.atomic():
            gm.send("correct", "timer", key, **due_at_once(timer))
            assert key not in gm.open("timers"), timer
            transaction.set_rollback(True)


def due_at_once(timer):
    same = {"label": timer["label"], "initial-label": timer["label"]}
    return same | {"due": "Day 1, 00:00", "initial-due": "Day 9999, 00:00"}


@pytest.fixture(params=RELEASES, ids=lambda path: path.name)
def upgraded(request, tmp_path, django_db_setup):
    """A server started on what a release left, in the database that this run is testing."""
    is_postgres = connection.vendor == "postgresql"
    folder, url = request.param / ("postgres" if is_postgres else "sqlite"), ""
    shutil.copytree(folder / "uploads", tmp_path / "uploads")
    if is_postgres:
        name = f"{connection.settings_dict['NAME']}_{request.param.name.replace('-', '_')}"
        server_url = "postgres://{USER}@{HOST}:{PORT}/".format(**connection.settings_dict)
        with psycopg.connect(f"{server_url}postgres", autocommit=True) as other:
            other.execute(f"CREATE DATABASE {name}")
        url = server_url + name
        load = ["--no-owner", "--dbname", url, folder / "tenfoot.dump"]
        subprocess.run([find_programs() / "pg_restore", *load], check=True)
    else:
        packed = (folder / "tenfoot.sqlite3.gz").read_bytes()
        (tmp_path / "tenfoot.sqlite3").write_bytes(gzip.decompress(packed))
    with serving("--data-dir", tmp_path, DATABASE_URL=url) as server:
        yield server, folder


@pytest.mark.slow
def test_a_database_opens_whole_at_its_old_addresses_and_plays_on(db, upgraded):
    server, folder = upgraded
    for name, old in json.loads((folder / "addresses.json").read_text()).items():
        for link, pages in old["pages"].items():
            with Remote(server.origin + link) as visitor:
                del visitor.headers["HX-Request"]
                addresses = [old["join"], *(old["home"] + page for page in pages)]
                got = {at: visitor.get(at, follow_redirects=True).status_code for at in addresses}
                assert {at: status for at, status in got.items() if status != 200} == {}
        with Remote(server.origin + next(iter(old["pages"]))) as client:
            gm, twin = Gm(client, old["home"]), (folder / f"{name}.zip").read_bytes()
            assert differences(twin, gm.archive()) == []
            # The migrations and the archive's steps are two roads to the same place.
            assert lines_in(gm.archive()) == lines_in(archive_of(restore(BytesIO(twin)).campaign))
            gm.answer_everything()
            gm.run_every_timer_out()
            assert client.get(gm.url("gm")).status_code == 200


def test_a_command_upgrades_a_database_that_was_copied_without_its_uploads(db, tmp_path):
    packed = (FIXTURES / "format-1.sqlite3.gz").read_bytes()
    (tmp_path / "tenfoot.sqlite3").write_bytes(gzip.decompress(packed))
    tenfoot("export", "--output", tmp_path / "a.zip", "--data-dir", tmp_path)
    twin = (FIXTURES / "format-1.zip").read_bytes()
    assert differences(twin, (tmp_path / "a.zip").read_bytes()) == ["pictures"]
