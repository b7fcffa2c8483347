"""Hearing from Postgres of the changes that other processes make."""

import logging
from collections.abc import Iterable
from threading import Thread
from time import sleep
from typing import TYPE_CHECKING

from django.db import connection

from campaign.core.changes import CHANNEL, THIS_PROCESS
from campaign.screens.live import hub

if TYPE_CHECKING:
    from psycopg import Notify

RETRY_SECONDS = 1
QUIET_SECONDS = 15

logger = logging.getLogger(__name__)


def start() -> None:
    if connection.vendor == "postgresql":
        Thread(target=_listen_forever, name="relay", daemon=True).start()


def _listen_forever() -> None:
    import psycopg  # Slow to import, and SQLite has no use for it.

    lost = False
    while True:
        try:
            with psycopg.connect(**connection.get_connection_params(), autocommit=True) as line:
                line.execute(f"LISTEN {CHANNEL}")
                if lost:
                    logger.info("Postgres is back.")
                lost = False
                hub.wake_all()  # Anything may have changed unheard.
                # A dead line is as quiet as an idle one, and a question put to it would hang.
                # So a quiet line is replaced.
                while _pass_on(line.notifies(timeout=QUIET_SECONDS)):
                    pass
        except psycopg.Error as error:
            if not lost:
                logger.warning("Lost Postgres: %s", str(error).partition("\n")[0])
                hub.wake_all()  # So that the screens say they are not live.
            lost = True
            sleep(RETRY_SECONDS)


def _pass_on(notices: Iterable["Notify"]) -> bool:
    """Whether anything was heard."""
    heard = False
    for notice in notices:
        heard = True
        campaign_id, _, process = notice.payload.partition(" ")
        if process != THIS_PROCESS:
            hub.wake(int(campaign_id))
    return heard
