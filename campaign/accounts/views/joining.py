"""Links that let someone in. Chat apps fetch previews, so only a POST signs anyone in."""

from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST
from django_htmx.http import HttpResponseClientRedirect, HttpResponseClientRefresh

from campaign.accounts.actions.seats import add_seat
from campaign.accounts.forms import JoinForm
from campaign.accounts.models import Knock
from campaign.core import keyring
from campaign.core.access import seats_held
from campaign.core.act import Tap
from campaign.core.changes import wake_screens
from campaign.core.models import Campaign, Role, Seat
from campaign.core.perform import perform
from rules.refusal import Refusal

KNOCKS_A_SEAT = 3


@require_http_methods(["GET", "POST"])
@never_cache
def seat_link(request: HttpRequest, token: str) -> HttpResponse:
    seat = get_object_or_404(Seat, token=token)
    if not seat.is_open:
        raise Http404
    # An app on a home screen starts here every time, and needs Continue only the first.
    relaunched = "app" in request.GET and seat.token in keyring.tokens(request)
    if request.method == "GET" and not relaunched:
        return render(request, "accounts/seat_link.html", {"seat": seat})
    return _sit(request, seat)


@require_http_methods(["GET", "POST"])
@never_cache
def join(request: HttpRequest, token: str) -> HttpResponse:
    campaign = get_object_or_404(Campaign, join_token=token)
    form = JoinForm(request.POST or None)
    if campaign.joining_open and form.is_valid():
        name = form.cleaned_data["name"]
        try:
            newcomer = Seat(name=name, role=Role.PLAYER)
            if seat := perform(Tap(campaign, newcomer), add_seat, name, Role.PLAYER):
                return _sit(request, seat)
        except Refusal as refusal:
            form.add_error("name", str(refusal))
    context = {
        "joining": campaign,
        "form": form,
        "held": seats_held(request).filter(campaign=campaign, role=Role.PLAYER),
        "players": campaign.seats.filter(role=Role.PLAYER, revoked=False).order_by("name"),
    }
    return render(request, "accounts/join.html", context)


@require_POST
@transaction.atomic
def knock(request: HttpRequest, token: str, key: str) -> HttpResponse:
    players = Seat.objects.filter(role=Role.PLAYER, revoked=False, campaign__join_token=token)
    seat = get_object_or_404(players, key=key)
    made = seat.knocks.create()
    for old in seat.knocks.order_by("-pk")[KNOCKS_A_SEAT:]:
        old.delete()
    wake_screens(seat.campaign_id)
    return redirect("waiting_room", made.token)


@require_http_methods(["GET", "POST"])
@never_cache
def waiting_room(request: HttpRequest, token: str) -> HttpResponse:
    asked = next((each for each in Knock.objects.filter(token=token) if each.is_open), None)
    if request.method == "GET":
        return render(request, "accounts/waiting_room.html", {"knock": asked})
    if asked is None:
        return HttpResponseClientRefresh()
    if not asked.allowed:
        return HttpResponse(status=204)
    asked.delete()
    response = HttpResponseClientRedirect(asked.seat.campaign.get_absolute_url())
    keyring.keep(request, response, asked.seat)
    return response


def _sit(request: HttpRequest, seat: Seat) -> HttpResponse:
    """Name the seat in the address if the browser has another, so each tab keeps its own."""
    others = seats_held(request).filter(campaign=seat.campaign_id).exclude(pk=seat.pk)
    query = {"as": seat.key} if others.exists() else None
    response = redirect(reverse("campaign", args=[seat.campaign.key], query=query))
    keyring.keep(request, response, seat)
    return response
