"""A tap that has counted is never refused for what it did the first time."""

from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase

from campaign.core.models import Campaign
from campaign.core.taps import has_counted
from campaign.hosting.middleware import Respond

REFUSED = (409, 422)


def repeats(respond: Respond) -> Respond:
    """A view looks before it acts, and would find the prompt answered or the name taken."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = respond(request)
        if response.status_code in REFUSED and _is_a_repeat(request):
            return HttpResponse(status=204)
        return response

    return middleware


def _is_a_repeat(request: HttpRequest) -> bool:
    key, route = request.headers.get("Tenfoot-Tap", ""), request.resolver_match
    if request.method != "POST" or not key.isalnum() or route is None:
        return False
    campaign = Campaign.objects.filter(key=route.kwargs.get("campaign", "")).first()
    return campaign is not None and has_counted(campaign, key)
