"""Each live screen's first drawing. The stream takes over from there."""

from django.http import HttpResponse, HttpResponseRedirect

from campaign.characters.party import own_character
from campaign.core.access import ANYONE, GM, PLAYING, Visit, seated
from campaign.core.models import Role
from campaign.core.responses import page
from campaign.screens.catalog import draw
from campaign.screens.scene import Scene, Viewer, snapshot

HOME = {Role.GM.value: "gm", Role.PLAYER.value: "play", Role.DISPLAY.value: "display"}


def live_page(visit: Visit, screen: str, subject: str = "") -> HttpResponse:
    with snapshot():
        panels = draw(Scene(visit.campaign), Viewer(visit.seat.key, screen, subject))
    return page(visit, f"screens/{screen}.html", panels=panels, screen=screen, subject=subject)


@seated(ANYONE, "GET")
def home(visit: Visit) -> HttpResponse:
    return HttpResponseRedirect(visit.url(HOME[visit.seat.role]))


@seated(GM, "GET")
def gm(visit: Visit) -> HttpResponse:
    return live_page(visit, "gm")


@seated(PLAYING, "GET")
def play(visit: Visit, key: str = "") -> HttpResponse:
    if key:
        own_character(visit.records, visit.seat, key)
    return live_page(visit, "play", key)


@seated(ANYONE, "GET")
def display(visit: Visit) -> HttpResponse:
    return live_page(visit, "display")


@seated(ANYONE, "GET")
def log(visit: Visit, key: str = "") -> HttpResponse:
    return live_page(visit, "log", key)
