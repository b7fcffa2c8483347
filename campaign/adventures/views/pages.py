"""The adventures, one adventure's key, and one room."""

from django.http import HttpResponse

from campaign.adventures.actions import moving
from campaign.adventures.cards import card_of
from campaign.adventures.finding import contents, entered_in, levels_of, whereabouts
from campaign.adventures.models import Adventure, Room
from campaign.adventures.text import laid_out
from campaign.core.access import GM, Visit, seated
from campaign.core.responses import page, sent, submit


@seated(GM, "GET")
def adventures(visit: Visit) -> HttpResponse:
    return page(visit, "adventures/adventures.html", adventures=visit.records.where(Adventure))


@seated(GM, "GET")
def adventure(visit: Visit, key: str) -> HttpResponse:
    records = visit.records
    found = records.get(Adventure, key)
    headings = contents(records, found)
    levels = [
        (level, [each for each in headings if each.level == level.key])
        for level in levels_of(records, found)
    ]
    entered = entered_in(records, found)
    return page(visit, "adventures/adventure.html", adventure=found, levels=levels, entered=entered)


@seated(GM, "GET")
def room(visit: Visit, key: str) -> HttpResponse:
    records = visit.records
    found = records.get(Room, key)
    card = card_of(records, found, laid_out(records, visit.seat, found))
    inside = [apart for apart, here in whereabouts(records).items() if here.room == found]
    return page(visit, "adventures/room.html", room=card, inside=inside)


@seated(GM, "POST")
def enter_room(visit: Visit, key: str) -> HttpResponse:
    return submit(visit, moving.enter_room, key, sent(visit, "apart"))
