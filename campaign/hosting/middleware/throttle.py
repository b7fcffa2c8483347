"""Slows the guessing of passwords, and floods of joining. Play itself is never throttled."""

import logging
from collections.abc import Callable
from datetime import timedelta
from hashlib import sha256
from math import ceil
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin

from campaign.core.views.errors import trouble
from campaign.hosting.models import Attempt
from rules.typed import plain

WINDOW = timedelta(minutes=15)
SIGNING_IN = ("sign_in", "admin:login")
JOINING = ("join", "knock")

logger = logging.getLogger(__name__)


class Throttle(MiddlewareMixin):
    def process_view(
        self, request: HttpRequest, view: Callable[..., Any], *arguments: Any
    ) -> HttpResponse | None:
        waits = [_wait(counter, most) for counter, most in _limits(request).items()]
        if not any(waits):
            return None
        seconds = ceil(max(waits).total_seconds())
        what = "wrong passwords" if _route(request) in SIGNING_IN else "tries at joining"
        logger.warning("Turned %s away after too many %s.", _address(request), what)
        response = trouble(request, f"Too many {what}. Try again in {ceil(seconds / 60)} min.", 429)
        response["Retry-After"] = seconds
        return response

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        # Signing in redirects when it succeeds, and shows the form again when it fails.
        counted = (200,) if _route(request) in SIGNING_IN else (200, 302)
        if response.status_code in counted and (counters := _limits(request)):
            if _route(request) in SIGNING_IN:
                logger.warning("A wrong name or password came from %s.", _address(request))
            Attempt.objects.filter(made_at__lt=timezone.now() - WINDOW).delete()
            Attempt.objects.bulk_create(Attempt(counter=counter) for counter in counters)
        return response


def _limits(request: HttpRequest) -> dict[str, int]:
    """Each counter that this request adds to, and how high it may go."""
    if request.method != "POST" or request.resolver_match is None:
        return {}
    address = _address(request)
    if _route(request) in SIGNING_IN:
        name = plain(request.POST.get("username", "")[:1000])
        return {
            _counter("guess", address, name): 10,
            _counter("guess from", address): 50,
            _counter("guess at", name): 100,
        }
    if _route(request) in JOINING:
        # For each campaign apart, since a club's tables all share one address.
        return {_counter("join", address, request.resolver_match.kwargs["token"]): 60}
    return {}


def _wait(counter: str, most: int) -> timedelta:
    latest = Attempt.objects.filter(counter=counter).order_by("-made_at")
    for attempt in latest[most - 1 : most]:
        return max(attempt.made_at + WINDOW - timezone.now(), timedelta())
    return timedelta()


def _counter(*parts: str) -> str:
    return sha256(repr(parts).encode()).hexdigest()


def _route(request: HttpRequest) -> str:
    return request.resolver_match.view_name if request.resolver_match else ""


def _address(request: HttpRequest) -> str:
    return str(request.META.get("REMOTE_ADDR", ""))
