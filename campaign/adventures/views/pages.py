"""The adventures, one adventure's key, and bringing one in."""

from typing import Any

from django.http import HttpResponse

from campaign.adventures import files
from campaign.adventures.actions import writing
from campaign.adventures.finding import contents, entered_in, levels_of, room_of, whereabouts
from campaign.adventures.forms import SourceForm
from campaign.adventures.models import Adventure
from campaign.adventures.outline import outline_of
from campaign.core.access import GM, Visit, seated
from campaign.core.pictures import store_picture
from campaign.core.records import Records
from campaign.core.responses import do, form_dialog, go_to, page, posted, uploaded
from campaign.core.uploads import large_upload
from campaign.journeys.models import RandomTable
from rules.adventures.module import WAY_IN


@seated(GM, "GET")
def adventures(visit: Visit) -> HttpResponse:
    keys = [key_of(visit.records, each) for each in reversed(visit.records.where(Adventure))]
    return page(visit, "adventures/adventures.html", keys=keys)


@seated(GM, "GET")
def adventure(visit: Visit, key: str, arranging: bool = False) -> HttpResponse:
    found = visit.records.get(Adventure, key)
    template = "preview" if found.is_draft or arranging else "adventure"
    return page(visit, f"adventures/{template}.html", **key_of(visit.records, found))


@seated(GM, "GET")
def choose_room(visit: Visit, key: str = "") -> HttpResponse:
    """In the adventure that is named, or else the one that the party is in, or else the latest."""
    records, here = visit.records, room_of(visit.records)
    kept = records.where(Adventure)
    if not kept:
        return go_to(visit, visit.url("adventures"))
    usual = here.level.adventure if here else kept[-1]
    context = key_of(records, records.get(Adventure, key) if key else usual)
    return page(visit, "adventures/choose_room.html", others=kept, **context)


def key_of(records: Records, adventure: Adventure) -> dict[str, Any]:
    """Its levels and their rooms, without their texts."""
    headings, tables = contents(records, adventure), {t.key: t for t in records.all(RandomTable)}
    places, entered = [each for each in headings if each.number], entered_in(records, adventure)
    occupied = {here.room.key for here in whereabouts(records).values()}
    return {
        "adventure": adventure,
        "levels": [
            {
                "level": level,
                "table": tables.get(level.table),
                "headings": [each for each in headings if each.level == level.key],
            }
            for level in levels_of(records, adventure)
        ],
        "places": places,
        "start": min(places, key=lambda each: WAY_IN not in each.opening, default=None),
        "entered": {each.key for each in places if each.key in entered},
        "occupied": {each.key for each in places if each.key in occupied},
    }


# Well past the limit, so that a near miss still gets the form's own message.
@large_upload(megabytes=files.MOST_MEGABYTES + 14)
@seated(GM, "GET", "POST")
def bring_in(visit: Visit) -> HttpResponse:
    def read(form: SourceForm) -> HttpResponse:
        module, pdf = form.read()
        stored = store_picture(visit.campaign, pdf, "pdf") if pdf else ""
        outline = outline_of(module, pdf=stored, is_draft=not module.plan)
        made = do(visit, writing.add_adventure, outline)
        return go_to(visit, visit.url("adventure", made.key) if made else visit.url("adventures"))

    form = SourceForm(posted(visit), uploaded(visit))
    return form_dialog(visit, form, "Bring in an adventure", read, size="wide", button="Read it")


@seated(GM, "POST")
def keep_adventure(visit: Visit, key: str) -> HttpResponse:
    do(visit, writing.keep_adventure, key)
    return go_to(visit, visit.url("adventure", key))
