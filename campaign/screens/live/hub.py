"""Every open stream in this process, grouped by campaign."""

import asyncio
import logging
from collections.abc import AsyncGenerator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from contextvars import Context
from time import monotonic

from campaign.screens.live.drawing import Artist, Pass, mark_presence
from campaign.screens.scene import Panels

HEARTBEAT_SECONDS = 15
RETRY_SECONDS = 1
PING: Panels = {}

logger = logging.getLogger(__name__)
# One thread with one database connection draws for every stream.
_easel = ThreadPoolExecutor(1, thread_name_prefix="screens")


class Watcher:
    """Holds only the latest state, so a slow phone never builds a backlog."""

    def __init__(self, held: Pass) -> None:
        self.held = held
        self.latest: Panels | None = None
        self.ready = asyncio.Event()

    def show(self, panels: Panels | None) -> None:
        self.latest = panels
        self.ready.set()


class Channel:
    def __init__(self, campaign_id: int) -> None:
        self.campaign_id = campaign_id
        self.watchers: set[Watcher] = set()
        self.changed = asyncio.Event()
        self.loop = asyncio.get_running_loop()
        self.failing = False
        self._artist = Artist(campaign_id)
        self._present: set[int] = set()
        self._marked_at = 0.0
        # It outlives the request that opened it, so it takes none of that request's context.
        self._task = self.loop.create_task(self._run(), context=Context())

    async def _run(self) -> None:
        while self.watchers or self._present:
            self.changed.clear()
            try:
                await self._take_attendance()
                await self._push()
                self.failing = False
            except Exception:
                logger.exception("Could not draw the live screens; trying again.")
                self.failing, self._present = True, set()
            if self.watchers:
                patience = RETRY_SECONDS if self.failing else HEARTBEAT_SECONDS
                with suppress(TimeoutError):
                    await asyncio.wait_for(self.changed.wait(), patience)
        del _channels[self.campaign_id]

    async def _take_attendance(self) -> None:
        here = {each.held.holder for each in self.watchers if not each.held.is_preview}
        if here != self._present or monotonic() - self._marked_at >= HEARTBEAT_SECONDS:
            await self.loop.run_in_executor(_easel, mark_presence, here, self._present - here)
            self._present, self._marked_at = here, monotonic()

    async def _push(self) -> None:
        if watchers := list(self.watchers):
            passes = {watcher.held for watcher in watchers}
            drawn = await self.loop.run_in_executor(_easel, self._artist.draw, passes)
            for watcher in watchers:
                watcher.show(drawn[watcher.held])


_channels: dict[int, Channel] = {}


async def watch(campaign_id: int, held: Pass) -> AsyncGenerator[Panels, None]:
    """All of a screen's panels, at once and after each change, until the viewer loses the right."""
    if campaign_id not in _channels:
        _channels[campaign_id] = Channel(campaign_id)
    channel, watcher = _channels[campaign_id], Watcher(held)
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
                if not channel.failing:
                    yield PING
                continue
            if watcher.latest is None:
                return
            watcher.ready.clear()
            yield watcher.latest
    finally:
        channel.watchers.discard(watcher)
        channel.changed.set()


def wake(campaign_id: int) -> None:
    """Safe to call from any thread."""
    if channel := _channels.get(campaign_id):
        channel.loop.call_soon_threadsafe(channel.changed.set)


def close_streams() -> None:
    for channel in _channels.values():
        while channel.watchers:
            channel.watchers.pop().show(None)
