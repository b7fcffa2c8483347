"""Each live screen's first drawing. The stream takes over from there."""

from django.core.exceptions import PermissionDenied
from django.http import HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect

from campaign.adventures.models import Level
from campaign.characters.party import find_character, own_character
from campaign.core.access import ANYONE, GM, PLAYING, Visit, seated
from campaign.core.models import Role
from campaign.core.responses import page
from campaign.screens.catalog import characters_for
from campaign.screens.live.drawing import Subscription, renderer_for
from campaign.screens.scene import Scene

HOME = {Role.GM.value: "gm", Role.PLAYER.value: "play", Role.DISPLAY.value: "display"}


def live_page(
    visit: Visit, screen: str, subject: str = "", template: str = "", **context: object
) -> HttpResponse:
    subscription = Subscription.of(visit, screen, subject)
    panels = renderer_for(visit.campaign.pk).draw([subscription])[subscription]
    template = f"screens/{template or screen}.html"
    return page(visit, template, panels=panels, screen=screen, subject=subject, **context)


@seated(ANYONE, "GET")
def home(visit: Visit) -> HttpResponse:
    return HttpResponseRedirect(visit.url(HOME[visit.seat.role]))


@seated(GM, "GET")
def gm(visit: Visit) -> HttpResponse:
    return live_page(visit, "gm")


@seated(PLAYING, "GET")
def play(visit: Visit, key: str = "") -> HttpResponse:
    if key and own_character(visit.records, visit.seat, key).is_draft:
        return redirect(visit.url("draft", key))
    return live_page(visit, "play", key)


@seated(ANYONE, "GET")
def display(visit: Visit) -> HttpResponse:
    return live_page(visit, "display")


@seated(ANYONE, "GET")
def log(visit: Visit, key: str = "") -> HttpResponse:
    return live_page(visit, "log", key)


@seated(PLAYING, "GET")
def sheet(visit: Visit, key: str = "", part: str = "sheet") -> HttpResponse:
    """The sheet, its gear alone, or both laid out for paper."""
    records = visit.records
    if not key:
        scene = Scene(visit.campaign)
        own = characters_for(scene, visit.seat, "")[0]
        return redirect(visit.url(part, own.creature.key) if own else visit.url("play"))
    if not find_character(records, key).is_run_by(visit.seat):
        raise PermissionDenied("That sheet is not yours to open.")
    return live_page(visit, "gear" if part == "gear" else "sheet", key, part)


@seated(PLAYING, "GET")
def draft(visit: Visit, key: str) -> HttpResponse:
    if not own_character(visit.records, visit.seat, key).is_draft:
        return redirect(visit.url("sheet", key))
    return live_page(visit, "draft", key)


@seated(PLAYING, "GET")
def roster(visit: Visit) -> HttpResponse:
    return live_page(visit, "roster")


@seated(ANYONE, "GET")
def maps(visit: Visit) -> HttpResponse:
    return live_page(visit, "maps")


@seated(GM, "GET")
def level_map(visit: Visit, key: str) -> HttpResponse:
    return live_page(visit, "level_map", key, level=visit.records.get(Level, key))
