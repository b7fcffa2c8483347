from collections import defaultdict

from django.http import HttpResponse

from campaign.characters.split_party import in_sight, sight_of
from campaign.core.access import GM, PLAYING, Visit, seated
from campaign.core.responses import do, form_dialog, page, posted
from campaign.downtime.actions import calendar as actions
from campaign.downtime.forms import CalendarForm, EventForm
from campaign.downtime.models import Event, almanac_in
from campaign.tabletop.timers import Due, timers_of_kind
from rules.almanac import Almanac
from rules.time import LAST_DAY, day_of


@seated(PLAYING, "GET")
def calendar(visit: Visit, day: int = 0) -> HttpResponse:
    """The month that holds this day of the campaign."""
    records = visit.records
    own, today = almanac_in(records), day_of(records.game.now)
    almanac = own or Almanac()
    day = min(day, LAST_DAY) or today
    date = almanac.date_of(day)
    name, length = almanac.months[date.month]
    first, marks = day - date.day + 1, _marks(visit)
    days = [
        (n + 1 if own else first + n, first + n, marks.get(first + n, ())) for n in range(length)
    ]
    coming = [
        (own.describe(at) if own else f"Day {at}", at, mark)
        for at in sorted(marks)
        if at >= today
        for mark in marks[at]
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


def _marks(visit: Visit) -> dict[int, list[dict[str, str]]]:
    records, gm = visit.records, visit.seat.is_gm
    sight, marks = sight_of(records, visit.seat), defaultdict(list)
    for event in records.all(Event):
        if event.visible_to(visit.seat):
            tone = "secret" if event.secret else ""
            marks[event.day].append(
                {"text": event.name, "tone": tone, "event": event.key if gm else ""}
            )
    for timer in timers_of_kind(records, Due.RECOVERY, Due.WAGE):
        who = timer.creature
        if not who.is_dead and (gm or not (timer.secret or who.hidden or not in_sight(who, sight))):
            is_wage = timer.kind == Due.WAGE
            what = "wages due" if is_wage else f"{timer.label} heals"
            mark = {
                "text": f"{who.name_for(gm=gm)}: {what}",
                "tone": "soft" if is_wage else "blood",
            }
            marks[day_of(timer.due)].append(mark)
    return dict(marks)
