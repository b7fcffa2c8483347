"""The GM's box asks these as it is typed in, and once it has done something."""

import json

from django.http import HttpResponse

from campaign.characters.sheets import catalog_of
from campaign.core.access import GM, Visit, seated
from campaign.core.commands import Command, Go
from campaign.core.responses import page
from campaign.screens.panels.log_lines import lines_for, stubs_of
from campaign.screens.scene import Scene
from campaign.search.readings import read
from rules.magic import as_ruled
from rules.refusal import Refusal

ANSWER_LINES = 5


@seated(GM, "GET")
def readings(visit: Visit) -> HttpResponse:
    found = read(visit.records, visit.request.GET.get("q", "").replace("\0", ""))
    options = [(each, *_request(visit, each)) for each in found.commands]
    return page(visit, "search/readings.html", options=options, in_doubt=found.in_doubt)


def _request(visit: Visit, command: Command) -> tuple[str, str]:
    """Its address, and the values to send there."""
    if isinstance(command, Go):
        return visit.url(command.route, *command.keys, **command.values), "{}"
    is_whole = command.route.startswith("/")
    address = command.route if is_whole else visit.url(command.route, *command.keys)
    return address, json.dumps(command.values)


@seated(GM, "GET")
def answer(visit: Visit, key: str) -> HttpResponse:
    """What came of a tap, for pages that do not show the log."""
    entries = visit.campaign.entries
    deed = entries.filter(deed__in=entries.filter(tap=key).values("key"))
    first = deed.order_by("pk").values("pk")[:ANSWER_LINES]
    stubs = stubs_of(entries.filter(pk__in=first), ANSWER_LINES)[::-1]
    lines = lines_for(Scene(visit.campaign), stubs).values()
    return page(
        visit,
        "search/answer.html",
        lines=[(line.telling(True), line.stub.public) for line in lines],
        more=deed.count() - len(stubs),
        undo=next((stub.key for stub in stubs if stub.can_undo), ""),
    )


@seated(GM, "GET")
def look_up_spell(visit: Visit) -> HttpResponse:
    if not (spell := catalog_of(visit.records).find_spell(visit.request.GET.get("spell", ""))):
        raise Refusal("This campaign has no such spell.")
    return page(visit, "search/spell.html", spell=as_ruled(spell, visit.records.rules))
