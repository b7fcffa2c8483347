"""Keeping `Seat.seen_at` true, on a thread of its own so that no push waits for a write."""

import asyncio
import logging
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from contextvars import Context
from typing import NamedTuple

from django.db import Error
from django.utils import timezone

from campaign.core.changes import wake_screens
from campaign.core.models import Seat
from campaign.core.models.seat import PRESENCE_LASTS
from campaign.screens.live.drawing import reconnecting

RENEW_AFTER = PRESENCE_LASTS / 3

logger = logging.getLogger(__name__)


class Place(NamedTuple):
    campaign: int
    seat: int


class Register:
    """Counts each seat's open streams in this process."""

    def __init__(self) -> None:
        self.streams: Counter[Place] = Counter()
        self._changed = asyncio.Event()
        self._clerk = ThreadPoolExecutor(1, thread_name_prefix="attendance")
        self._task: asyncio.Task[None] | None = None

    @contextmanager
    def attending(self, place: Place) -> Iterator[None]:
        self._task = self._task or asyncio.create_task(self._keep(), context=Context())
        self.streams[place] += 1
        self._changed.set()
        try:
            yield
        finally:
            self.streams -= Counter([place])
            self._changed.set()

    async def _keep(self) -> None:
        marked: set[Place] = set()
        while True:
            self._changed.clear()
            here = set(self.streams)
            try:
                await asyncio.wrap_future(self._clerk.submit(_mark, here, marked))
                marked = here
            except Error:
                logger.exception("Could not note who is connected")
            with suppress(TimeoutError):
                await asyncio.wait_for(self._changed.wait(), RENEW_AFTER.total_seconds())


def _mark(here: set[Place], before: set[Place]) -> None:
    now = timezone.now()
    with reconnecting():
        present = Seat.objects.filter(pk__in=[place.seat for place in here])
        present.exclude(seen_at__gt=now - RENEW_AFTER / 2).update(seen_at=now)
        Seat.objects.filter(pk__in=[place.seat for place in before - here]).update(seen_at=None)
        for campaign in {place.campaign for place in here ^ before}:
            wake_screens(campaign)


def mark_polling(seat: Seat) -> None:
    """A screen must still be read when the database cannot be written."""
    if seat.seen_at is None or timezone.now() - seat.seen_at > RENEW_AFTER:
        place = {Place(seat.campaign_id, seat.pk)}
        with suppress(Error):
            _mark(place, place if seat.is_connected else set())


register = Register()
