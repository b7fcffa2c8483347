"""A stream's side of a push: only the panels that the page does not have."""

import json
from collections.abc import AsyncIterator, Collection
from contextlib import aclosing
from zlib import crc32

from campaign.core.build import build
from campaign.screens.live import hub
from campaign.screens.live.attendance import Place, register
from campaign.screens.live.drawing import Subscription
from campaign.screens.rendering import Panels


def digest(name: str, html: str) -> str:
    return f"{crc32(f'{name} {html}'.encode()):08x}"


async def events(
    place: Place, subscription: Subscription, had: Collection[str]
) -> AsyncIterator[str]:
    """`had` is the digests of the panels that came with the page."""
    sent: Panels | None = None
    yield _event("build", build())
    with register.attending(place):
        async with aclosing(hub.watch(place.campaign, subscription)) as states:
            async for state in states:
                if isinstance(state, hub.Signal):
                    sent = None if state is hub.Signal.STALLED else sent
                    yield _event(state, "")
                elif sent is None:
                    yield _panels({n: h for n, h in state.items() if digest(n, h) not in had})
                    sent, had = state, ()
                elif changed := {
                    name: html for name, html in state.items() if sent.get(name) != html
                }:
                    yield _panels(changed)
                    sent = state


def _panels(panels: Panels) -> str:
    return _event("panels", json.dumps(panels, ensure_ascii=False))


def _event(name: str, data: str) -> str:
    return f"event: {name}\ndata: {data}\n\n"
