import os
import sys
from argparse import ArgumentParser, BooleanOptionalAction
from io import StringIO
from typing import Any

import segno
from django.conf import settings
from django.contrib.auth.models import User
from django.db import connection

from campaign.accounts.models import Invitation
from campaign.hosting import network, sample
from campaign.hosting.browser import open_in_a_browser
from campaign.hosting.command import DataCommand
from campaign.hosting.only_server import leave_address, only_server
from campaign.hosting.reloading import serve_and_reload
from campaign.hosting.server import Server
from campaign.hosting.workers import supervise
from rules.refusal import Refusal

# Each way to listen on every address, and how this machine then reaches itself.
EVERY_ADDRESS = {"0.0.0.0": "127.0.0.1", "::": "::1"}
# Each holds up to 11 connections, and Postgres allows 100 unless told otherwise.
MOST_WORKERS = 8


class Command(DataCommand):
    help = "Start Tenfoot."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--port", type=int, default=8000, help="Default: 8000.")
        parser.add_argument("--host", help="The address to listen on. Default: 127.0.0.1.")
        parser.add_argument("--lan", action="store_true", help="Let phones on this network in.")
        parser.add_argument("--demo", action="store_true", help="Load the sample campaign.")
        parser.add_argument("--open", action=BooleanOptionalAction, help="Open a browser on it.")
        parser.add_argument("--workers", type=int, default=1, help="Processes, on Postgres.")
        parser.add_argument(
            "--reload", action="store_true", help="Restart on a change, and show errors."
        )

    def handle(
        self, *, host: str | None, port: int, lan: bool, demo: bool, workers: int, **options: Any
    ) -> None:
        _check_workers(workers)
        host = host or ("0.0.0.0" if lan else "127.0.0.1")
        if options["reload"]:
            serve_and_reload(host, port, demo=demo)
            return
        with only_server(), network.listen(host, port) as listener:
            port = listener.getsockname()[1]
            own = network.origin(EVERY_ADDRESS.get(host, host), port)
            leave_address(settings.PUBLIC_ORIGIN or own)
            if self.migrate():
                _start_afresh()
            lines = [f"Tenfoot is running at {own}/", f"Its data is in {settings.DATA_DIR}"]
            if settings.PUBLIC_ORIGIN:
                own = settings.PUBLIC_ORIGIN
                lines += [f"Its public address is {own}/"]
            elif lan:
                lines += self.for_phones(host, port)
            first_page = f"{own}/"
            if invitation := _owners_invitation():
                first_page = own + invitation.link
                lines += [
                    "",
                    "Make the owner's account with this link, which works once:",
                    first_page,
                ]
            if demo:
                shared = settings.LAN_ORIGIN or own
                links = sample.links(sample.load())
                first_page = own + links["GM"]
                lines += ["", "The sample campaign:"]
                lines += [
                    f"{who}: {own if who == 'GM' else shared}{at}" for who, at in links.items()
                ]
            connection.close()

            def greet() -> None:
                self.say("\n".join([*lines, "", "Press Ctrl-C to stop."]))
                if options["open"]:
                    open_in_a_browser(first_page)

            if workers > 1:
                supervise(workers, listener, on_ready=greet)
            else:
                Server(on_ready=greet).serve_until_stopped(listener)

    def for_phones(self, host: str, port: int) -> list[str]:
        addresses = network.lan_addresses(ipv6=":" in host) if host in EVERY_ADDRESS else [host]
        if not addresses:
            return ["", "This machine is on no network, so phones cannot reach it yet."]
        first, *others = (network.origin(address, port) for address in addresses)
        settings.LAN_ORIGIN = first
        code = StringIO()
        # Half blocks need Unicode, which output piped on Windows does not have.
        compact = str(self.stdout.encoding).lower().startswith("utf")
        segno.make(f"{first}/").terminal(code, compact=compact, border=2)
        also = [f"If that fails, try {other}/" for other in others]
        return ["", f"Phones on this network: {first}/", *also, code.getvalue().rstrip("\n")]


def _start_afresh() -> None:
    """Migrating leaves 60 MB that Python never gives back. Windows cannot replace a process."""
    if sys.platform != "win32":
        connection.close()
        os.execv(sys.executable, [sys.executable, *sys.orig_argv[1:]])


def _owners_invitation() -> Invitation | None:
    if User.objects.filter(is_superuser=True).exists():
        Invitation.objects.filter(for_owner=True).delete()
        return None
    return Invitation.objects.get_or_create(for_owner=True)[0]


def _check_workers(workers: int) -> None:
    if not 1 <= workers <= MOST_WORKERS:
        raise Refusal(f"--workers takes a number from 1 to {MOST_WORKERS}.")
    if workers > 1 and connection.vendor != "postgresql":
        raise Refusal(
            "--workers needs Postgres: on SQLite, one process cannot wake another's screens. "
            "Set DATABASE_URL, or leave --workers out."
        )
