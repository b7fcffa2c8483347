"""The seats that a browser holds: their tokens, in one signed cookie."""

from collections.abc import Iterable

from django.http import HttpRequest
from django.http.response import HttpResponseBase

from campaign.core.models import Seat

COOKIE = "tenfoot_seats"
A_YEAR = 365 * 24 * 60 * 60
MOST_SEATS = 50


def tokens(request: HttpRequest) -> list[str]:
    return (request.get_signed_cookie(COOKIE, "", max_age=A_YEAR) or "").split(".")


def keep(request: HttpRequest, response: HttpResponseBase, seat: Seat) -> None:
    """Add a seat, as the most recent, and start the year again."""
    held = [seat.token, *(token for token in tokens(request) if token and token != seat.token)]
    _set(request, response, held)


def forget(request: HttpRequest, response: HttpResponseBase, seats: Iterable[Seat]) -> None:
    gone = {seat.token for seat in seats}
    _set(request, response, [token for token in tokens(request) if token not in gone])


def _set(request: HttpRequest, response: HttpResponseBase, held: list[str]) -> None:
    response.set_signed_cookie(
        COOKIE,
        ".".join(held[:MOST_SEATS]),
        max_age=A_YEAR,
        httponly=True,
        samesite="Lax",
        secure=request.is_secure(),
    )
