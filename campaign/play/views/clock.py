from django.http import HttpResponse

from campaign.characters.split_party import groups_apart
from campaign.core.access import GM, Visit, seated
from campaign.core.responses import do, form_page, page, posted, submit
from campaign.play.actions import clock
from campaign.play.actions import rest as resting
from campaign.play.forms.clock import PassTimeForm, SetClockForm
from rules.recovery import end_of_night
from rules.time import NIGHTS_REST, day_of, time_of

EVERYONE = "*"
COMMON_SPANS = ("3 turns", "1 hour", "4 hours", "1 day", "3 days", "1 week")


@seated(GM, "GET", "POST")
def pass_time(visit: Visit) -> HttpResponse:
    def advance(form: PassTimeForm) -> None:
        do(visit, clock.pass_time, form.cleaned_data["span"])

    form = PassTimeForm(posted(visit))
    return form_page(visit, form, "play/pass_time.html", advance, spans=COMMON_SPANS)


@seated(GM, "GET", "POST")
def set_clock(visit: Visit) -> HttpResponse:
    def save(form: SetClockForm) -> None:
        if form.changes:
            do(visit, clock.set_clock, form.now, form.changes.get("session_number"))

    game = visit.records.game
    initial = {
        "day": day_of(game.now),
        "time": time_of(game.now),
        "session_number": game.session_number,
    }
    form = SetClockForm(posted(visit), initial=initial)
    form.remember_initial()
    return form_page(visit, form, "play/set_clock.html", save)


@seated(GM, "GET", "POST")
def rest(visit: Visit) -> HttpResponse:
    if (sent := posted(visit)) is not None:
        safe, morning = "safe" in sent, "short" not in sent
        apart = sent["apart"][:40] if sent.get("apart", EVERYONE) != EVERYONE else None
        return submit(visit, resting.rest, safe=safe, until_morning=morning, apart=apart)
    now = visit.records.game.now
    ends = {"morning": end_of_night(now), "short": now + NIGHTS_REST}
    return page(
        visit,
        "play/rest.html",
        rules=visit.records.rules,
        groups=groups_apart(visit.records),
        **ends,
    )
