"""One server to a SQLite folder: two would miss each other's changes."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from django.conf import settings
from django.db import connection
from filelock import FileLock, Timeout

from rules.refusal import Refusal


@contextmanager
def only_server() -> Iterator[None]:
    """The system holds the lock, and lets go of it however the server ends."""
    if connection.vendor != "sqlite":
        yield
        return
    lock = FileLock(Path(settings.DATA_DIR) / "server.lock", timeout=0)
    try:
        lock.acquire()
    except Timeout:
        raise Refusal(
            f"Tenfoot is already running {_where()}, with its data in {settings.DATA_DIR}. "
            "Use that one, or stop it first."
        ) from None
    try:
        _address_file().unlink(missing_ok=True)  # The last server's.
        yield
    finally:
        lock.release()


def leave_address(origin: str) -> None:
    """For the next server to name. A full disk must not keep this one from being read."""
    if connection.vendor == "sqlite":
        with suppress(OSError):
            _address_file().write_text(origin, "utf-8")


def _where() -> str:
    with suppress(OSError):
        if origin := _address_file().read_text("utf-8"):
            return f"at {origin}/"
    return "on this machine"


def _address_file() -> Path:
    """Apart from the lock, which Windows lets nobody else read."""
    return Path(settings.DATA_DIR) / "server-address"
