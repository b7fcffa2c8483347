"""The relay, on a line to Postgres that dies without a word."""

import socket
import sys
from contextlib import ExitStack, closing, suppress
from threading import Thread

import pytest
from django.db import connection

from campaign.play.actions.harm import damage
from tests.support.remote import Remote
from tests.support.server import ROOT, serving_the_test_database
from tests.support.table import Table

# With no heartbeat to redraw the screens, only the relay can wake them.
SERVER = """
from campaign.hosting import cli
import django, os
os.environ["DJANGO_SETTINGS_MODULE"] = "campaign.settings"
django.setup()
from campaign.screens.live import hub, relay
hub.HEARTBEAT_SECONDS, relay.QUIET_SECONDS = 3600, 1
cli.main()
"""


class Wire:
    """Carries connections to Postgres, and can go deaf on those that are listening."""

    def __init__(self):
        self.door = socket.create_server(("127.0.0.1", 0))
        self.sockets, self.listening, self.deaf = [self.door], [], set()
        Thread(target=self.accept, daemon=True).start()

    def close(self):
        for each in self.sockets:
            with each, suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)

    def accept(self):
        postgres = connection.settings_dict["HOST"], int(connection.settings_dict["PORT"])
        with suppress(OSError):
            while near := self.door.accept()[0]:
                far = socket.create_connection(postgres)
                self.sockets += near, far
                for ends in ((near, far), (far, near)):
                    Thread(target=self.carry, args=ends, daemon=True).start()

    def carry(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                if source not in self.deaf and sink not in self.deaf:
                    sink.sendall(data)
                # Postgres's last word on LISTEN, after which the relay only waits.
                if b"LISTEN\0Z" in data:
                    self.listening.append(sink)
            sink.shutdown(socket.SHUT_RDWR)


def test_the_relay_replaces_a_line_that_has_silently_died(transactional_db):
    if connection.vendor != "postgresql":
        pytest.skip("Only Postgres has a relay.")
    table = Table()
    with ExitStack() as stack:
        wire = stack.enter_context(closing(Wire()))
        url = "postgres://{USER}@127.0.0.1:{0}/{NAME}".format(
            wire.door.getsockname()[1], **connection.settings_dict
        )
        command = [sys.executable, "-c", SERVER]
        server = stack.enter_context(
            serving_the_test_database(command=command, cwd=ROOT, DATABASE_URL=url)
        )
        display = stack.enter_context(Remote(server.origin + table.display.link, timeout=30))
        stream = stack.enter_context(display.watching("display"))
        next(stream)
        for left in (9, 8):
            table.do(damage, ["bran"], "1")
            assert f"<b>{left}</b>" in next(stream)["party"]
            wire.deaf.update(wire.listening)
