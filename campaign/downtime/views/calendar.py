from collections.abc import Iterator

from django.http import HttpResponse

from campaign.characters.split_party import in_sight, sight_of
from campaign.core.access import GM, PLAYING, Visit, seated
from campaign.core.responses import do, form_dialog, page, posted
from campaign.downtime.actions import calendar as actions
from campaign.downtime.forms import CalendarForm, EventForm
from campaign.downtime.models import Event, almanac_in, events_from
from campaign.tabletop.timers import Due, timers_of_kind
from rules.almanac import Almanac
from rules.time import LAST_DAY, day_of

# A day, and something that falls on it.
Mark = tuple[int, dict[str, str]]


@seated(PLAYING, "GET")
def calendar(visit: Visit, day: int = 0) -> HttpResponse:
    """The month that holds this day of the campaign."""
    records = visit.records
    own, today = almanac_in(records), day_of(records.game.now)
    almanac = own or Almanac()
    day = min(day, LAST_DAY) or today
    date = almanac.date_of(day)
    name, length = almanac.months[date.month]
    first, timers = day - date.day + 1, _timers(visit)

    def marks_from(since: int) -> list[Mark]:
        """An event that repeats is there once, on its next day."""
        return [*_events(visit, since), *(mark for mark in timers if mark[0] >= since)]

    days = [
        (n if own else at, at, [mark for on, mark in marks_from(at) if on == at])
        for n, at in enumerate(range(first, first + length), 1)
    ]
    coming = [
        (own.describe(at) if own else f"Day {at}", at, mark)
        for at, mark in sorted(marks_from(today), key=lambda pair: pair[0])
    ]
    return page(
        visit,
        "downtime/calendar.html",
        month=f"{name}, year {date.year}" if own else f"Days {first} to {first + length - 1}",
        days=days,
        today=today,
        earlier=max(first - 1, 0),
        later=first + length,
        coming=coming,
    )


@seated(GM, "GET", "POST")
def set_calendar(visit: Visit) -> HttpResponse:
    def save(form: CalendarForm) -> None:
        do(visit, actions.set_calendar, form.almanac(today))

    almanac, today = almanac_in(visit.records) or Almanac(), day_of(visit.records.game.now)
    date = almanac.date_of(today)
    months = "\n".join(f"{name}, {length}" for name, length in almanac.months)
    initial = {"months": months, "day": date.day, "month": date.month + 1, "year": date.year}
    return form_dialog(visit, CalendarForm(posted(visit), initial=initial), "Your calendar", save)


@seated(GM, "GET", "POST")
def edit_event(visit: Visit, key: str = "", day: int = 0) -> HttpResponse:
    def save(form: EventForm) -> None:
        do(visit, actions.save_event, form.changes if key else form.cleaned_data, key)

    today = day_of(visit.records.game.now)
    event = visit.records.get(Event, key) if key else Event(day=min(day, LAST_DAY) or today)
    heading, remove_at = event.name or "A new event", key and visit.url("remove", "event", key)
    form = EventForm(posted(visit), instance=event)
    return form_dialog(
        visit, form, heading, save, hint=f"Today is day {today}.", remove_at=remove_at
    )


def _events(visit: Visit, since: int) -> Iterator[Mark]:
    for day, event in events_from(visit.records, since):
        if event.visible_to(visit.seat):
            tone, key = "secret" if event.secret else "", event.key if visit.seat.is_gm else ""
            yield day, {"text": event.name, "tone": tone, "event": key, "repeats": event.repeats}


def _timers(visit: Visit) -> list[Mark]:
    records, gm = visit.records, visit.seat.is_gm
    sight, marks = sight_of(records, visit.seat), []
    for timer in timers_of_kind(records, Due.RECOVERY, Due.WAGE):
        who = timer.creature
        if not who.is_dead and (gm or not (timer.secret or who.hidden or not in_sight(who, sight))):
            is_wage = timer.kind == Due.WAGE
            what = "wages due" if is_wage else f"{timer.label} heals"
            mark = {
                "text": f"{who.name_for(gm=gm)}: {what}",
                "tone": "soft" if is_wage else "blood",
            }
            marks.append((day_of(timer.due), mark))
    return marks
