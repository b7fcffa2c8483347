from django.http import HttpResponse
from django.shortcuts import get_object_or_404

from campaign.core.access import GM, Visit, seated
from campaign.core.folding import in_order
from campaign.core.responses import do, form_dialog, page, posted, submit
from campaign.journal.models import Kind, pages_seen_by
from campaign.npcs.models import Npc
from campaign.town.actions import clocks as actions
from campaign.town.factions import bare_name, dials_of, people_of
from campaign.town.forms import ClockForm
from campaign.town.models import FactionClock


@seated(GM, "GET")
def factions(visit: Visit) -> HttpResponse:
    records, pages = visit.records, pages_seen_by(visit.seat)
    clocked = [clock.faction for clock in records.all(FactionClock)]
    found = pages.filter(kind=Kind.FACTION) | pages.filter(key__in=clocked)
    listed = [
        (each, people_of(records, visit.seat, each), dials_of(records, each))
        for each in sorted(found.only("key", "title", "audience"), key=lambda p: in_order(p.title))
    ]
    housed = {npc for _, people, _ in listed for npc in people}
    stray = {bare_name(n.faction): n.faction for n in records.all(Npc) if n not in housed}
    unwritten = sorted(filter(None, stray.values()), key=in_order)
    return page(visit, "town/factions.html", factions=listed, unwritten=unwritten)


@seated(GM, "GET", "POST")
def add_clock(visit: Visit, key: str) -> HttpResponse:
    def add(form: ClockForm) -> None:
        do(visit, actions.add_clock, key, form.cleaned_data)

    faction = get_object_or_404(pages_seen_by(visit.seat), key=key)
    form, hint = ClockForm(posted(visit)), "Players never see a clock."
    return form_dialog(visit, form, f"A clock for {faction}", add, hint=hint)


@seated(GM, "GET", "POST")
def edit_clock(visit: Visit, key: str) -> HttpResponse:
    def save(form: ClockForm) -> None:
        do(visit, actions.change_clock, key, form.changes)

    clock = visit.records.get(FactionClock, key)
    heading, remove_at = clock.name, visit.url("remove", "factionclock", key)
    form = ClockForm(posted(visit), instance=clock)
    return form_dialog(visit, form, heading, save, remove_at=remove_at)


@seated(GM, "POST")
def tick_clock(visit: Visit, key: str) -> HttpResponse:
    return submit(visit, actions.tick_clock, key, -1 if "back" in visit.request.POST else 1)
