"""Says what to set when a request does not match TENFOOT_URL."""

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest
from django.http.response import HttpResponseBase

from campaign.core.views.errors import plain_trouble
from campaign.hosting.middleware import Respond
from campaign.hosting.views import health


def front_door(respond: Respond) -> Respond:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        # A monitor asks by any name, and over plain HTTP.
        if request.path.removesuffix("/") == "/health":
            return health(request)
        if advice := _wrong_host(request) or _missing_scheme(request):
            return plain_trouble(request, advice, 400)
        return respond(request)

    return middleware


def _wrong_host(request: HttpRequest) -> str:
    try:
        request.get_host()
    except DisallowedHost:
        asked = request.headers.get("Host", "")[:100]
        if not settings.PUBLIC_ORIGIN:
            return f"“{asked}” is not a host name. Use letters, digits, hyphens and dots."
        return (
            f"Tenfoot's address is {settings.PUBLIC_ORIGIN}, but this request was for {asked}. "
            "If that address is wrong, set TENFOOT_URL. If a proxy is in front, have it pass on "
            "the Host header. In nginx: proxy_set_header Host $host;"
        )
    return ""


def _missing_scheme(request: HttpRequest) -> str:
    """Redirecting such a request to HTTPS would go round forever."""
    if settings.SECURE_SSL_REDIRECT and "X-Forwarded-Proto" not in request.headers:
        return (
            f"TENFOOT_URL is {settings.PUBLIC_ORIGIN}, but nothing says that this request came by "
            "HTTPS. Have the proxy set the X-Forwarded-Proto header. In nginx: "
            "proxy_set_header X-Forwarded-Proto $scheme;"
        )
    return ""
