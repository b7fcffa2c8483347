"""A map's pictures. Each request is cut from what is revealed now, so no address outlives it."""

import re

from django.http import Http404, HttpResponse

from campaign.adventures.models import Level
from campaign.characters.split_party import sight_of
from campaign.core.access import ANYONE, GM, Visit, seated
from campaign.core.records import Gone
from campaign.core.responses import page
from campaign.maps.cutting import Cutout
from campaign.maps.ground import Ground, groups_unseen, map_of
from campaign.maps.models import Mapping
from campaign.maps.showing import seen_of
from rules.maps.shapes import Box

PART = re.compile(r"(\d{1,5}) (\d{1,5}) (\d{1,5}) (\d{1,5})")


@seated(GM, "GET")
def whole(visit: Visit, key: str, picture: str) -> HttpResponse:
    own = map_of(visit.records, visit.records.get(Level, key)).gms_copy
    if not own or own.key != picture:
        raise Http404
    return _jpeg(visit, Cutout.whole(own))


@seated(ANYONE, "GET")
def seen(visit: Visit, key: str, seal: str) -> HttpResponse:
    records = visit.records
    try:
        level = records.get(Level, key)
    except Gone:
        raise Http404 from None
    if records.only(Mapping).by_hand:
        raise Http404
    # An image's request cannot say whose screen it is for, and the GM may look at anyone's.
    seats = records.seats.values() if visit.seat.is_gm else [visit.seat]
    for unseen in {groups_unseen(records, sight_of(records, seat)) for seat in (*seats, None)}:
        if (cutout := Cutout.for_players(Ground(records, level, unseen))) and cutout.seal == seal:
            return _jpeg(visit, cutout)
    raise Http404


@seated(GM, "GET")
def players_view(visit: Visit, key: str) -> HttpResponse:
    records = visit.records
    shown = seen_of(records, records.get(Level, key), groups_unseen(records, frozenset()))
    return page(visit, "maps/players_view.html", map=shown, by_hand=records.only(Mapping).by_hand)


def _jpeg(visit: Visit, cutout: Cutout) -> HttpResponse:
    asked = PART.fullmatch(visit.request.GET.get("part", ""))
    part = Box(*map(int, asked.groups())) if asked else None
    if not (jpeg := cutout.jpeg(visit.campaign, part)):
        raise Http404
    return HttpResponse(jpeg, content_type="image/jpeg")
