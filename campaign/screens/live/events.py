"""A stream's side of a push: only the partials that the page does not have."""

from collections.abc import AsyncIterator, Collection
from contextlib import aclosing
from zlib import crc32

from django.utils.text import normalize_newlines

from campaign.core.build import build
from campaign.screens.live import hub
from campaign.screens.live.attendance import Place, register
from campaign.screens.live.drawing import Subscription
from campaign.screens.live.swaps import swaps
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
                    on_page = {n: html for n, html in state.items() if digest(n, html) in had}
                    yield _event("panels", swaps(on_page, state))
                    sent, had = state, ()
                elif changes := swaps(sent, state):
                    yield _event("panels", changes)
                    sent = state


def _event(name: str, data: str) -> str:
    lines = normalize_newlines(data).replace("\n", "\ndata: ")
    return f"event: {name}\ndata: {lines}\n\n"
