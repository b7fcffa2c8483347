from django.http import HttpRequest, HttpResponse
from django.shortcuts import render


def trouble(request: HttpRequest, message: str, status: int) -> HttpResponse:
    """htmx gets the bare message, which the page shows beside whatever was tapped."""
    if "HX-Request" in request.headers:
        return HttpResponse(message, "text/plain; charset=utf-8", status)
    return render(request, "core/trouble.html", {"message": message}, status=status)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return trouble(request, str(exception) or "Your seat does not allow that.", 403)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    message = "There is nothing here for you. If a link brought you, ask your GM for a new one."
    return trouble(request, message, 404)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    message = "This page is out of date, or cookies are off. Reload it and try again."
    return trouble(request, message, 403)
