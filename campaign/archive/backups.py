"""Copies of the embedded database. Postgres has its own tools for this."""

import logging
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from threading import Thread
from time import sleep, time

from django.conf import settings
from django.db import connection

from rules.refusal import Refusal

DAILY, UPGRADE, MANUAL = "daily", "before-upgrade", "manual"
KEPT = {DAILY: 14, UPGRADE: 5}
A_DAY, AN_HOUR = 24 * 3600, 3600

logger = logging.getLogger(__name__)


def back_up(reason: str) -> Path:
    """VACUUM INTO is safe while others write, where copying the file would miss their writes."""
    folder = _folder()
    folder.mkdir(exist_ok=True)
    path = folder / f"tenfoot-{datetime.now(UTC):%Y-%m-%d-%H%M%S}-{reason}.sqlite3"
    partial = path.with_suffix(".partial")
    try:
        with closing(sqlite3.connect(connection.settings_dict["NAME"])) as database:
            database.execute("VACUUM INTO ?", [str(partial)])
        partial.replace(path)
    except (OSError, sqlite3.Error) as error:
        raise Refusal(f"Cannot write a backup in {folder}: {error}.") from error
    finally:
        partial.unlink(missing_ok=True)
    for old in _made(reason)[: -KEPT[reason]] if reason in KEPT else ():
        old.unlink()
    return path


def back_up_if_due() -> None:
    if all(time() - each.stat().st_mtime >= A_DAY for each in _made(DAILY)):
        back_up(DAILY)


def start_daily() -> None:
    if connection.vendor == "sqlite":
        Thread(target=_keep_daily, name="backups", daemon=True).start()


def _keep_daily() -> None:
    while True:
        try:
            back_up_if_due()
        except (Refusal, OSError) as error:
            logger.error("%s", error)
        sleep(AN_HOUR)


def _folder() -> Path:
    return Path(settings.DATA_DIR) / "backups"


def _made(reason: str) -> list[Path]:
    return sorted(_folder().glob(f"tenfoot-*-{reason}.sqlite3"))
