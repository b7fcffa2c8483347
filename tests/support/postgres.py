"""A throwaway Postgres, on loopback."""

import os
import shutil
import socket
import subprocess
import tempfile
from collections.abc import Callable
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path


def find_programs():
    on_path = shutil.which("initdb")
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    found = debian[-1] if debian else on_path
    return Path(found).resolve().parent if found else None


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@dataclass
class Postgres:
    url: str
    restart: Callable[[], None]


@contextmanager
def postgres(programs, *, durable=False):
    # Postgres refuses to run as root.
    user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
    with tempfile.TemporaryDirectory(prefix="tenfoot-postgres-") as folder:
        if user:
            shutil.chown(folder, user)

        def run(name, *arguments):
            command = [programs / name, "-D", Path(folder) / "data", *arguments]
            subprocess.run(command, check=True, user=user, cwd=folder, stdout=subprocess.DEVNULL)

        port = free_port()
        run("initdb", "-U", "tenfoot", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        with (Path(folder) / "data" / "postgresql.conf").open("a") as config:
            config.write(f"port={port}\nlisten_addresses='127.0.0.1'\nunix_socket_directories=''\n")
            config.write(
                "" if durable else "fsync=off\nsynchronous_commit=off\nfull_page_writes=off\n"
            )
        run("pg_ctl", "-w", "-l", Path(folder) / "log", "start")
        try:
            restart = partial(
                run, "pg_ctl", "-w", "-l", Path(folder) / "log", "-m", "fast", "restart"
            )
            yield Postgres(f"postgres://tenfoot@127.0.0.1:{port}/postgres", restart)
        finally:
            run("pg_ctl", "-w", "-m", "immediate", "stop")
