"""Telling trouble with the disk or the database from a bug."""

import errno
import sqlite3
from enum import StrEnum

from django.db import InterfaceError, OperationalError


class Outage(StrEnum):
    FULL = (
        "The server's disk is full or cannot be written, so nothing was saved. "
        "Free some space, and try again."
    )
    LOCKED = "The database is locked by other work, so nothing was saved. Try again in a moment."
    AWAY = "Tenfoot cannot reach its database. Try again in a moment: it will count only once."


SQLITE = {
    sqlite3.SQLITE_FULL: Outage.FULL,
    sqlite3.SQLITE_IOERR: Outage.FULL,
    sqlite3.SQLITE_READONLY: Outage.FULL,
    sqlite3.SQLITE_BUSY: Outage.LOCKED,
    sqlite3.SQLITE_CANTOPEN: Outage.AWAY,
}
# A failure to connect has no code. 57P0x is Postgres stopping or starting.
POSTGRES = {
    "53100": Outage.FULL,
    "55P03": Outage.LOCKED,
    **dict.fromkeys([None, "08006", "53300", "57P01", "57P02", "57P03"], Outage.AWAY),
}


def outage(error: BaseException | None) -> Outage | None:
    match error:
        case OSError(errno=errno.ENOSPC | errno.EDQUOT | errno.EFBIG | errno.EROFS):
            return Outage.FULL
        case OperationalError(__cause__=sqlite3.Error() as cause):
            # The low byte is the kind of failure, and the rest its details.
            return SQLITE.get(cause.sqlite_errorcode & 0xFF)
        case OperationalError() | InterfaceError():
            return POSTGRES.get(getattr(error.__cause__, "sqlstate", None))
    return None
