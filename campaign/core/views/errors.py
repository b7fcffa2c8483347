import sys

from django.conf import settings
from django.core.exceptions import RequestDataTooBig, TooManyFieldsSent, TooManyFilesSent
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string

from campaign.core.addresses import shared_origin
from campaign.core.outages import outage


def trouble(
    request: HttpRequest, message: str, status: int, *, shut_out: bool = False
) -> HttpResponse:
    """Whoever is `shut_out` may be a GM who has only to sign in."""
    if "HX-Request" in request.headers:
        return plain_trouble(request, message, status)
    context = {"message": message, "shut_out": shut_out}
    return render(request, "core/trouble.html", context, status=status)


def plain_trouble(request: HttpRequest, message: str, status: int) -> HttpResponse:
    """Needs no database. htmx gets the bare message, to show beside whatever was tapped."""
    if "HX-Request" in request.headers:
        return HttpResponse(message, "text/plain; charset=utf-8", status)
    return HttpResponse(render_to_string("500.html", {"message": message}), status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, RequestDataTooBig):
        most = settings.DATA_UPLOAD_MAX_MEMORY_SIZE // 2**20
        return plain_trouble(request, f"That is too long. A form holds {most} MB of text.", 413)
    if isinstance(exception, TooManyFieldsSent | TooManyFilesSent):
        return plain_trouble(request, "That is too many things to send at once.", 413)
    return plain_trouble(request, "That request was garbled. Reload the page and try again.", 400)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return trouble(request, str(exception) or "Your seat does not allow that.", 403, shut_out=True)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    message = "There is nothing here for you. If a link brought you, ask your GM for a new one."
    return trouble(request, message, 404, shut_out=True)


def server_error(request: HttpRequest) -> HttpResponse:
    if cause := outage(sys.exception()):
        return plain_trouble(request, cause, 503)
    return plain_trouble(request, "Tenfoot failed. The cause is in the server's log.", 500)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    message = "This page is out of date, or cookies are off. Reload it and try again."
    if reason.startswith("Origin checking failed"):
        message = (
            f"This was sent from {request.headers['Origin']}, but Tenfoot takes its address to be "
            f"{shared_origin(request)}. If you host it behind a proxy or a tunnel, "
            "set TENFOOT_URL to the address that players use."
        )
    return trouble(request, message, 403)
