"""Every open stream in this process, grouped by campaign."""

import asyncio
import logging
from collections.abc import AsyncGenerator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from contextvars import Context
from enum import StrEnum
from time import monotonic

from campaign.screens.live.drawing import Subscription, renderer_for
from campaign.screens.rendering import Panels

HEARTBEAT_SECONDS = 15
RETRY_SECONDS = 1

logger = logging.getLogger(__name__)
# One thread with one database connection draws for every stream.
_render_thread = ThreadPoolExecutor(1, thread_name_prefix="screens")


class Signal(StrEnum):
    PING = "ping"
    # The screens cannot be drawn just now. The next panels say that they can.
    STALLED = "stalled"


class Watcher:
    """Holds only the latest state, so a slow phone never builds a backlog."""

    def __init__(self, subscription: Subscription) -> None:
        self.subscription = subscription
        self.latest: Panels | Signal | None = None
        self.ready = asyncio.Event()

    def show(self, latest: Panels | Signal | None) -> None:
        self.latest = latest
        self.ready.set()


class Channel:
    def __init__(self, campaign_id: int) -> None:
        self.campaign_id = campaign_id
        self.watchers: set[Watcher] = set()
        self.changed = asyncio.Event()
        self.loop = asyncio.get_running_loop()

        self._failing = False
        # It outlives the request that opened it, so it takes none of that request's context.
        self._task = self.loop.create_task(self._run(), context=Context())

    async def _run(self) -> None:
        while self.watchers:
            self.changed.clear()
            await self._push(list(self.watchers))
            with suppress(TimeoutError):
                async with asyncio.timeout(RETRY_SECONDS if self._failing else HEARTBEAT_SECONDS):
                    await self.changed.wait()
        del _channels[self.campaign_id]

    async def _push(self, watchers: list[Watcher]) -> None:
        subscriptions = {watcher.subscription for watcher in watchers}
        try:
            drawn = await self.loop.run_in_executor(
                _render_thread, lambda: renderer_for(self.campaign_id).draw(subscriptions)
            )
            self._failing = False
        except Exception:
            if not self._failing:
                logger.exception("Could not draw the live screens")
            self._failing = True
        for watcher in self.watchers.intersection(watchers):
            watcher.show(Signal.STALLED if self._failing else drawn[watcher.subscription])


_channels: dict[int, Channel] = {}


async def watch(
    campaign_id: int, subscription: Subscription
) -> AsyncGenerator[Panels | Signal, None]:
    """All of a screen's panels, at once and after each change, until the viewer loses the right."""
    if campaign_id not in _channels:
        _channels[campaign_id] = Channel(campaign_id)
    channel, watcher = _channels[campaign_id], Watcher(subscription)
    channel.watchers.add(watcher)
    channel.changed.set()
    try:
        # Pings keep their own beat: one sent after a secret change would give the change away.
        next_ping = monotonic() + HEARTBEAT_SECONDS
        while True:
            try:
                async with asyncio.timeout(next_ping - monotonic()):
                    await watcher.ready.wait()
            except TimeoutError:
                next_ping = monotonic() + HEARTBEAT_SECONDS
                yield Signal.PING
                continue
            if watcher.latest is None:
                return
            watcher.ready.clear()
            yield watcher.latest
    finally:
        channel.watchers.discard(watcher)
        if not channel.watchers:
            channel.changed.set()


def wake(campaign_id: int) -> None:
    """Safe to call from any thread."""
    if channel := _channels.get(campaign_id):
        channel.loop.call_soon_threadsafe(channel.changed.set)


def wake_all() -> None:
    for campaign_id in list(_channels):
        wake(campaign_id)


def close_streams() -> None:
    for channel in _channels.values():
        while channel.watchers:
            channel.watchers.pop().show(None)
