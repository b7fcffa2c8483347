from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpResponse, StreamingHttpResponse
from django.http.response import HttpResponseBase

from campaign.core.access import ANYONE, Visit, seated
from campaign.core.views.errors import trouble
from campaign.screens.catalog import SCREENS
from campaign.screens.live.attendance import Place, mark_polling, register
from campaign.screens.live.drawing import Subscription, renderer_for
from campaign.screens.live.events import events
from campaign.screens.live.swaps import swaps

STREAMS_A_SEAT = 32


@seated(ANYONE, "GET", "POST")
def live(visit: Visit, screen: str) -> HttpResponseBase:
    """GET streams a screen's panels. POST fetches them once, for where a proxy holds streams."""
    if screen not in SCREENS:
        raise Http404
    drawn_for = visit.request.GET.get("drawn_for") or visit.drawn_for
    if visit.seat.role not in SCREENS[screen].roles or drawn_for != visit.drawn_for:
        raise PermissionDenied
    subject = visit.request.GET.get("subject", "")
    subscription = Subscription.of(visit, screen, subject if subject.isalnum() else "")
    return (
        _poll(visit, subscription)
        if visit.request.method == "POST"
        else _stream(visit, subscription)
    )


def _poll(visit: Visit, subscription: Subscription) -> HttpResponse:
    mark_polling(visit.holder)
    panels = renderer_for(visit.campaign.pk).draw([subscription])[subscription]
    return HttpResponse(swaps({}, panels or {}))


def _stream(visit: Visit, subscription: Subscription) -> HttpResponseBase:
    place = Place(visit.campaign.pk, visit.holder.pk)
    if register.streams[place] >= STREAMS_A_SEAT:
        return trouble(visit.request, f"A seat can have {STREAMS_A_SEAT} screens open.", 429)
    return StreamingHttpResponse(
        events(place, subscription, visit.request.GET.get("had", "").split(".")),
        content_type="text/event-stream",
        # Compression or buffering on the way would hold events back.
        headers={"Content-Encoding": "identity", "X-Accel-Buffering": "no"},
    )
