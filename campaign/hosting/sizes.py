"""Refusing a request that is too large, before Django has spooled it to disk."""

from collections.abc import Awaitable, Callable, Mapping
from importlib import import_module
from typing import Any

from django.conf import settings
from django.contrib.auth import get_user
from django.http import HttpRequest
from django.urls import Resolver404, resolve

from campaign.core.access import seats_held
from campaign.core.models import Role
from campaign.core.uploads import USUAL_MEGABYTES
from rules.refusal import Refusal

Receive = Callable[[], Awaitable[Mapping[str, Any]]]

MEGABYTE = 2**20


class TooLarge(Refusal):
    def __init__(self, megabytes: int) -> None:
        super().__init__(f"That is too large. Tenfoot takes at most {megabytes:,} MB here.")


def megabytes_for(request: HttpRequest) -> int:
    try:
        route = resolve(request.path_info)
    except Resolver404:
        return USUAL_MEGABYTES
    key = request.COOKIES.get(settings.SESSION_COOKIE_NAME)
    request.session = import_module(settings.SESSION_ENGINE).SessionStore(key)
    request.user = get_user(request)
    gm_seats = seats_held(request).filter(campaign__key=route.kwargs.get("campaign"), role=Role.GM)
    most: int = getattr(route.func, "most_megabytes", USUAL_MEGABYTES)
    return most if request.user.is_authenticated or gm_seats.exists() else USUAL_MEGABYTES


def limited(scope: Any, receive: Receive, allowance: Callable[[], Awaitable[int]]) -> Receive:
    """Counts what arrives, since a body need not declare its length."""
    declared = int(dict(scope["headers"]).get(b"content-length", 0))
    received, megabytes = 0, 0

    async def check(size: int) -> None:
        nonlocal megabytes
        if size > USUAL_MEGABYTES * MEGABYTE:
            megabytes = megabytes or await allowance()
            if size > megabytes * MEGABYTE:
                raise TooLarge(megabytes)

    async def counting() -> Mapping[str, Any]:
        nonlocal received
        await check(declared)
        message = await receive()
        received += len(message.get("body", b""))
        await check(received)
        return message

    return counting
