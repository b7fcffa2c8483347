"""The thread that empties the outbox while a server runs."""

import logging
from threading import Event, Thread

from django.db import connection

from campaign.chat import discord, outbox

# For what another process queued, and did not live to send.
LOOK_EVERY = 30

logger = logging.getLogger(__name__)


class Courier(Thread):
    def __init__(self) -> None:
        super().__init__(name="chat", daemon=True)
        self.stopping = Event()

    def run(self) -> None:
        while not self.stopping.is_set():
            outbox.stirred.wait(self._round())
            outbox.stirred.clear()

    def stop(self) -> None:
        """A message that is on its way is seen through, or nobody would know if it arrived."""
        self.stopping.set()
        outbox.stirred.set()
        self.join(discord.TIMEOUT)

    def _round(self) -> float:
        try:
            wait = outbox.send_next()
        except Exception:
            logger.exception("The chat's outbox could not be emptied")
            wait = None
        finally:
            connection.close()
        return LOOK_EVERY if wait is None else min(wait, LOOK_EVERY)
