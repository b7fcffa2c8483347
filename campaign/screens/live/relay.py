"""Hearing from Postgres of the changes that other processes make."""

import logging
from threading import Thread
from time import sleep

from django.db import connection

from campaign.core.changes import CHANNEL, THIS_PROCESS
from campaign.screens.live import hub

RETRY_SECONDS = 1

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
                while True:
                    for notice in line.notifies(timeout=hub.HEARTBEAT_SECONDS):
                        campaign_id, _, process = notice.payload.partition(" ")
                        if process != THIS_PROCESS:
                            hub.wake(int(campaign_id))
                    line.execute("SELECT 1")  # A dead line is as quiet as an idle one.
        except psycopg.Error as error:
            if not lost:
                logger.warning("Lost Postgres: %s", str(error).partition("\n")[0])
                hub.wake_all()  # So that the screens say they are not live.
            lost = True
            sleep(RETRY_SECONDS)
