"""Every look-up inside a campaign starts from a seat."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, wraps
from typing import Any

from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponseNotAllowed
from django.http.response import HttpResponseBase
from django.urls import reverse
from django.utils.cache import add_never_cache_headers

from campaign.core import keyring
from campaign.core.accounts import Account
from campaign.core.models import Campaign, Role, Seat
from campaign.core.models.selecting import select
from campaign.core.records import Gone, Records
from campaign.core.views.errors import trouble
from rules.refusal import Refusal

GM = (Role.GM,)
PLAYING = (Role.GM, Role.PLAYER)
ANYONE = (Role.GM, Role.PLAYER, Role.DISPLAY)

Endpoint = Callable[..., HttpResponseBase]


@dataclass(frozen=True)
class Visit:
    request: HttpRequest
    # Whose eyes the page is drawn for, and who is really there: a GM can view as a player.
    seat: Seat
    holder: Seat

    @property
    def campaign(self) -> Campaign:
        return self.holder.campaign

    @property
    def is_preview(self) -> bool:
        return self.seat != self.holder

    @property
    def drawn_for(self) -> str:
        """A page sends this back, to learn whether the browser still has the same right to it."""
        return f"{self.seat.key}.{self.seat.role}"

    @property
    def account(self) -> Account | None:
        """The account that the holder's seat belongs to."""
        user = self.request.user
        if isinstance(user, User) and user.pk == self.holder.user_id:
            return Account.of(user, self.request.session.session_key or "")
        return Account.of(self.holder.user, "") if self.holder.user else None

    @property
    def chosen_seat(self) -> str:
        return _chosen(self.request)

    @cached_property
    def records(self) -> Records:
        return Records(self.campaign)

    def url(self, name: str, /, *args: str, **query: Any) -> str:
        query |= {"as": self.chosen_seat} if self.chosen_seat else {}
        return reverse(name, args=[self.campaign.key, *args], query=query)


def seats_held(request: HttpRequest) -> QuerySet[Seat]:
    held = Q(token__in=keyring.tokens(request))
    if request.user.is_authenticated:
        held |= Q(user=request.user.pk)
    seats = Seat.objects.filter(held, revoked=False).exclude(user__is_active=False)
    return seats.select_related("campaign")


def visit_to(request: HttpRequest, campaign: str) -> Visit:
    """A browser with several seats uses its highest, unless the page asks for another."""
    found = next(iter(select(Campaign, "key = %s", campaign)), None)
    seats = Records(found).seats.values() if found else ()
    tokens, user = set(keyring.tokens(request)), request.user.pk
    held = [
        seat
        for seat in seats
        if (user and seat.user_id == user and not seat.revoked)
        or (seat.token in tokens and seat.is_open)
    ]
    if not found or not held:
        raise Http404
    for seat in seats:
        seat.campaign = found
    held.sort(key=_rank)
    chosen = _chosen(request)
    if own := next((seat for seat in held if seat.key == chosen), None if chosen else held[0]):
        return Visit(request, own, own)
    others = (seat for seat in seats if seat.key == chosen and not seat.revoked)
    if not held[0].is_gm or not (previewed := next(others, None)):
        raise Http404
    return Visit(request, previewed, held[0])


def seated(roles: tuple[Role, ...], *methods: str) -> Callable[[Endpoint], Endpoint]:
    """Admit these roles to a view, and hand it a `Visit`. Outsiders cannot tell that it exists."""

    def decorate(view: Endpoint) -> Endpoint:
        @wraps(view)
        def guarded(request: HttpRequest, campaign: str, **kwargs: Any) -> HttpResponseBase:
            visit = visit_to(request, campaign)
            if visit.seat.role not in roles:
                raise PermissionDenied
            if request.method not in methods:
                return HttpResponseNotAllowed(methods)
            try:
                response = view(visit, **kwargs)
            except Refusal as refusal:
                response = _refused(request, refusal)
            add_never_cache_headers(response)
            return response

        return guarded

    return decorate


def _refused(request: HttpRequest, refusal: Refusal) -> HttpResponseBase:
    missing = isinstance(refusal, Gone) and request.method == "GET"
    return trouble(request, str(refusal), 404 if missing else 409)


def _chosen(request: HttpRequest) -> str:
    chosen = request.GET.get("as") or request.headers.get("Tenfoot-As", "")
    return chosen if chosen.isalnum() else ""


def _rank(seat: Seat) -> tuple[int, int]:
    return ANYONE.index(Role(seat.role)), -seat.pk
