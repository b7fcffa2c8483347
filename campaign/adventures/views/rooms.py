"""A room in play: reading ahead, going there, and reading aloud."""

from django.http import HttpResponse

from campaign.adventures.actions import moving, showing
from campaign.adventures.cards import card_of
from campaign.adventures.finding import audience_of, shown_to, whereabouts
from campaign.adventures.forms import PassageForm
from campaign.adventures.models import Room
from campaign.adventures.text import laid_out
from campaign.adventures.views.pages import key_of
from campaign.characters.split_party import groups_apart
from campaign.core.access import GM, Visit, seated
from campaign.core.responses import attempt, do, go_to, page, sent, submit, valid


@seated(GM, "GET")
def room(visit: Visit, key: str) -> HttpResponse:
    """Over the screen it is a dialog, and by itself a page beside the rest of the key."""
    records = visit.records
    found = records.get(Room, key)
    shown = shown_to(records, *audience_of(records, found))
    card = card_of(records, found, laid_out(records, visit.seat, found), shown)
    inside = [apart for apart, here in whereabouts(records).items() if here.room == found]
    context = key_of(records, found.level.adventure)
    order = [None, *(each for level in context["levels"] for each in level["headings"]), None]
    place = [each and each.key for each in order].index(key)
    context |= {
        "room": card,
        "own_level": found.level,
        "inside": inside,
        "outside": [apart for apart in ("", *groups_apart(records)) if apart not in inside],
        "before": order[place - 1],
        "after": order[place + 1],
    }
    is_a_dialog = getattr(visit.request, "htmx", False)
    return page(visit, f"adventures/{'ahead' if is_a_dialog else 'room'}.html", **context)


@seated(GM, "POST")
def enter_room(visit: Visit, key: str) -> HttpResponse:
    def enter() -> HttpResponse | None:
        do(visit, moving.enter_room, key, sent(visit, "apart"))
        return None if is_on_the_screen else go_to(visit, visit.url("gm"))

    looking_at = visit.request.headers.get("HX-Current-URL", "").partition("?")[0]
    is_on_the_screen = not looking_at or looking_at.endswith(visit.url("gm").partition("?")[0])
    return attempt(visit, enter)


@seated(GM, "POST")
def read_aloud(visit: Visit, key: str) -> HttpResponse:
    return submit(visit, showing.read_aloud, key, valid(PassageForm(visit.request.POST))["text"])
