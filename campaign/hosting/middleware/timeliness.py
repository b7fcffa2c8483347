"""Nothing stale goes unnoticed: neither a tap held up on the way, nor a page from an old build."""

from time import time

from django.http import HttpRequest
from django.http.response import HttpResponseBase

from campaign.core.build import build
from campaign.core.views.errors import plain_trouble
from campaign.hosting.middleware import Respond

# The page gives a tap up after 30 seconds, but a phone may deliver it when its signal returns.
LATE_SECONDS = 25


def timeliness(respond: Respond) -> Respond:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        if _is_late(request):
            message = "That was held up on the way, so it was not done. Try again."
            response: HttpResponseBase = plain_trouble(request, message, 409)
        else:
            response = respond(request)
        if request.method == "POST" or "HX-Request" in request.headers:
            response["Tenfoot-Build"] = build()
        return response

    return middleware


def _is_late(request: HttpRequest) -> bool:
    sent = request.headers.get("Tenfoot-Sent", "")
    # A browser sends the header again when it follows a redirect, after the tap has counted.
    return request.method == "POST" and sent.isdecimal() and time() - float(sent) > LATE_SECONDS
