"""The address to put in links that other devices will open."""

from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest


def is_loopback(origin: str) -> bool:
    host = urlsplit(origin).hostname or ""
    return host in ("localhost", "::1") or host.startswith("127.")


def shared_origin(request: HttpRequest) -> str:
    own = request.build_absolute_uri("/").removesuffix("/")
    return settings.PUBLIC_ORIGIN or (is_loopback(own) and settings.LAN_ORIGIN) or own
