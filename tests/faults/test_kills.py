"""The server is killed in the middle of play. TENFOOT_TEST_KILLS says how often."""

import os
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from random import Random
from threading import Event
from time import sleep

import httpx
import pytest
from django.db import transaction

from campaign.core.models import Campaign
from tests.support.remote import Remote
from tests.support.server import ROOT, on_the_test_database
from tests.support.table import Table

KILLS = int(os.environ.get("TENFOOT_TEST_KILLS", 1000))
HP = 90_000
HANDS = 3


@contextmanager
def undying(port):
    """Yields a context manager for one life of the server, which ends in SIGKILL."""

    @contextmanager
    def life():
        print(file=parent.stdin, flush=True)
        child = int(parent.stdout.readline())
        try:
            assert any("Ctrl-C" in line for line in parent.stdout)
            yield
        finally:
            os.kill(child, signal.SIGKILL)

    command = [sys.executable, "-m", "tests.faults.undying", str(port), Table().gm.link]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with (
        on_the_test_database() as environment,
        subprocess.Popen(command, env=environment, cwd=ROOT, **pipes) as parent,
    ):
        yield life


@pytest.mark.timeout(60 + 5 * KILLS)
def test_no_acknowledged_write_is_lost_or_doubled(transactional_db):
    table = Table()
    for key in ("bran", "mira"):
        table.set(table.creature(key), hp=HP, max_hp=HP)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    chance, numbers, under_way = Random(1), count(), Event()
    acknowledged = set()

    def play(tap):
        """It begins with a tap that the last kill cut off, as a browser would."""
        with suppress(httpx.TransportError):
            while True:
                hit = gm.act("hit-points/", tap, who=["bran", "mira"], way="damage", pad=1)
                assert hit.status_code == 204
                acknowledged.add(tap)
                under_way.set()
                tap = f"t{next(numbers)}"
        return tap

    with undying(port) as life, ExitStack() as stack, ThreadPoolExecutor(HANDS) as pool:
        with life():
            gm = stack.enter_context(Remote(f"http://127.0.0.1:{port}{table.gm.link}"))
            unanswered = [f"t{next(numbers)}" for _ in range(HANDS)]
        for _ in range(KILLS):
            under_way.clear()
            with life():
                hands = pool.map(play, unanswered)
                assert under_way.wait(30)
                sleep(chance.uniform(0, 0.05))
            unanswered = list(hands)
            with transaction.atomic():
                # Postgres may still be committing what it was last sent.
                entries = Campaign.objects.select_for_update().get(pk=table.campaign.pk).entries
                stored = list(entries.values_list("tap", flat=True))
                harm = {HP - table.creature(key).hp for key in ("bran", "mira")}
            assert acknowledged <= set(stored) <= acknowledged | set(unanswered)
            assert len(stored) == len(set(stored))
            assert harm == {len(stored)}
