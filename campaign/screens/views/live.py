import json
from collections.abc import AsyncIterator
from contextlib import aclosing

from django.core.exceptions import PermissionDenied
from django.http import Http404, JsonResponse, StreamingHttpResponse
from django.http.response import HttpResponseBase

from campaign.core.access import ANYONE, Visit, seated
from campaign.core.changes import announce
from campaign.screens.catalog import SCREENS
from campaign.screens.live import hub
from campaign.screens.live.drawing import Artist, Pass, mark_presence
from campaign.screens.scene import Panels, Viewer


@seated(ANYONE, "GET", "POST")
def live(visit: Visit, screen: str) -> HttpResponseBase:
    """GET streams a screen's panels. POST fetches them once, for where a proxy holds streams."""
    if screen not in SCREENS:
        raise Http404
    if visit.seat.role not in SCREENS[screen].roles:
        raise PermissionDenied
    subject = visit.request.GET.get("subject", "")
    viewer = Viewer(visit.seat.key, screen, subject if subject.isalnum() else "")
    held = Pass(viewer, visit.holder.pk, visit.holder.token, visit.is_preview)
    if visit.request.method == "POST":
        return _poll(visit, held)
    return StreamingHttpResponse(
        _events(visit.campaign.pk, held),
        content_type="text/event-stream",
        # Compression or buffering on the way would hold events back.
        headers={"Content-Encoding": "identity", "X-Accel-Buffering": "no"},
    )


def _poll(visit: Visit, held: Pass) -> JsonResponse:
    if not held.is_preview:
        mark_presence([held.holder])
        if not visit.holder.is_connected:
            announce(visit.campaign.pk)
    return JsonResponse(Artist(visit.campaign.pk).draw([held])[held] or {})


async def _events(campaign_id: int, held: Pass) -> AsyncIterator[str]:
    sent: Panels = {}
    async with aclosing(hub.watch(campaign_id, held)) as states:
        async for panels in states:
            if panels is hub.PING:
                yield "event: ping\ndata:\n\n"
            elif changed := {name: html for name, html in panels.items() if sent.get(name) != html}:
                sent = panels
                yield f"event: panels\ndata: {json.dumps(changed, ensure_ascii=False)}\n\n"
