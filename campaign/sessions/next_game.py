"""The next game's pages, and its calendar file."""

from datetime import timedelta

from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.utils import timezone
from django.utils.http import content_disposition_header

from campaign.core.access import GM, PLAYING, Visit, seated
from campaign.core.records import Gone
from campaign.core.responses import do, form_page, posted, sent, submit
from campaign.sessions.actions import next_game
from campaign.sessions.forms import NextGameForm
from campaign.sessions.models import NextGame, upcoming
from rules.refusal import Refusal


@seated(GM, "GET", "POST")
def set_next_game(visit: Visit) -> HttpResponse:
    def save(form: NextGameForm) -> None:
        do(visit, next_game.set_next_game, **form.cleaned_data, is_another=not is_set)

    is_set = bool(upcoming(visit.records))
    game, zone = visit.records.only(NextGame), visit.request.GET.get("zone", "")
    form = NextGameForm(posted(visit), game, zone)
    return form_page(visit, form, "sessions/set_next_game.html", save, is_set=is_set)


@seated(PLAYING, "POST")
def reply(visit: Visit) -> HttpResponse:
    """The GM can answer for a player."""
    seat, game = sent(visit, "seat") or visit.seat.key, upcoming(visit.records)
    if seat != visit.seat.key and not visit.seat.is_gm:
        raise PermissionDenied("Only the GM answers for someone else.")
    if not game or sent(visit, "for") != game.stamp:
        raise Refusal("The date of the next game has changed. Look at it again under Sessions.")
    return submit(visit, next_game.reply, seat, coming="coming" in visit.request.POST)


@seated(PLAYING, "GET")
def calendar_file(visit: Visit) -> HttpResponse:
    import icalendar  # It is slow to load, and seldom needed.

    if not (game := upcoming(visit.records)) or not game.starts:
        raise Gone("game")
    now, calendar, event = timezone.now(), icalendar.Calendar(), icalendar.Event()
    # A calendar moves the event that it has, given the same UID and a higher sequence.
    event.add("uid", f"tenfoot-{visit.campaign.key}-{game.number}")
    event.add("sequence", int(now.timestamp()) // 10)
    event.add("dtstamp", now)
    event.add("dtstart", game.starts)
    event.add("dtend", game.starts + timedelta(hours=game.hours))
    event.add("summary", visit.campaign.name)
    if game.place:
        event.add("location", game.place)
    calendar.add("prodid", "-//Tenfoot//EN")
    calendar.add("version", "2.0")
    calendar.add_component(event)
    headers = {"Content-Disposition": str(content_disposition_header(True, "next-game.ics"))}
    return HttpResponse(calendar.to_ical(), "text/calendar; charset=utf-8", headers=headers)
