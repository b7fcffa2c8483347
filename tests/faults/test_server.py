"""Faults, each tried against the real server."""

import resource
from contextlib import ExitStack

import pytest
from django.db import transaction

from campaign.core.models import Campaign
from tests.support.postgres import find_programs, postgres
from tests.support.programs import memory, program
from tests.support.remote import Remote
from tests.support.server import serving, serving_the_test_database
from tests.support.table import Table


def hit(gm):
    return gm.act("hit-points/", who=["bran", "mira"], way="damage", pad=1)


@pytest.fixture
def table(transactional_db):
    table = Table()
    for key in ("bran", "mira"):
        table.set(table.creature(key), hp=90_000, max_hp=90_000)
    return table


def test_screens_are_live_again_after_postgres_restarts(tmp_path):
    program("initdb", str(find_programs() or "") + "/initdb")
    with (
        postgres(find_programs()) as database,
        serving("--demo", "--data-dir", tmp_path, DATABASE_URL=database.url) as server,
        Remote(server.link("GM"), timeout=10) as gm,
        gm.watching("display") as stream,
    ):
        next(stream)
        database.restart()
        assert gm.act("box/", text="Back again", to="everyone").status_code == 204
        assert next(push for push in stream if "Back again" in push.get("log", ""))


def test_a_start_that_migrates_keeps_no_more_memory_than_the_next(tmp_path):
    def at_rest():
        with serving("--data-dir", tmp_path, DATABASE_URL="") as server:
            return memory(server.process, "VmRSS")

    assert at_rest() < at_rest() + 10


def test_a_viewer_that_stops_reading_holds_up_nobody_and_grows_no_memory(table):
    def flood(times):
        for number in range(times):
            gm.act("box/", text=f"Note {number} " + "words " * 300, to="everyone")
            assert f"Note {number} " in next(stream)["log"]
        return memory(server.process, "VmRSS")

    with (
        serving_the_test_database() as server,
        Remote(server.origin + table.gm.link) as gm,
        gm.watching("display") as stream,
        ExitStack() as stack,
    ):
        next(stream)
        for _ in range(10):
            stack.enter_context(gm.watching("display"))
        before = flood(200)
        # Were they queued, these would add 10 viewers × 300 pushes × 50 KB.
        assert flood(300) - before < 40


def test_a_full_disk_fails_clearly_and_the_next_action_works(tmp_path):
    with (
        serving("--demo", "--data-dir", tmp_path, DATABASE_URL="") as server,
        Remote(server.link("GM")) as gm,
    ):
        room = resource.prlimit(
            server.process.pid, resource.RLIMIT_FSIZE, (1, resource.RLIM_INFINITY)
        )
        assert "disk is full" in gm.act("box/", text="Lost", to="everyone").text
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, room)
        gm.act("box/", text="Kept", to="everyone")
        page = gm.get(f"{gm.home}log/").text
        assert ("Lost" in page, "Kept" in page) == (False, True)


def test_a_locked_database_fails_clearly_and_the_next_action_works(table):
    with serving_the_test_database() as server, Remote(server.origin + table.gm.link) as gm:
        with transaction.atomic():
            Campaign.objects.select_for_update().get()
            assert "database is locked" in hit(gm).text
        assert (hit(gm).status_code, table.creature("bran").hp) == (204, 89_999)
