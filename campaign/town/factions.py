"""A faction is a page of the journal. Its people are NPCs, and its clocks are the GM's alone."""

from collections.abc import Iterable
from typing import Any

from django.db.models import Q
from django.template.loader import render_to_string

from campaign.core.folding import fold, in_order
from campaign.core.models import Seat
from campaign.core.records import Records
from campaign.journal.links import backlinks
from campaign.journal.models import Kind, Page, pages_seen_by
from campaign.npcs.models import Npc
from campaign.tabletop.models import Timer
from campaign.tabletop.timers import Due, timers_of_kind
from campaign.town.models import FactionClock


def clocks_of(records: Records, faction: Page) -> list[FactionClock]:
    return [clock for clock in records.all(FactionClock) if clock.faction == faction.key]


def next_tick(records: Records, clock: FactionClock) -> Timer | None:
    timers = timers_of_kind(records, Due.FACTION)
    return next((timer for timer in timers if timer.data["clock"] == clock.key), None)


def dials_of(records: Records, faction: Page) -> list[dict[str, Any]]:
    """Its clocks, as `town/clocks.html` draws them."""
    return [
        {
            "clock": clock,
            "segments": [number < clock.filled for number in range(clock.segments)],
            "timer": (timer := next_tick(records, clock)),
            "left": timer and timer.due - records.game.now,
        }
        for clock in clocks_of(records, faction)
    ]


def people_of(records: Records, seat: Seat, faction: Page) -> list[Npc]:
    """Those whose faction, as far as this seat is told, is a title that the page has had."""
    titles = faction.versions_seen_by(seat).values_list("title", flat=True).distinct()
    names = {bare_name(title) for title in (faction.title, *titles)}
    known = (npc for npc in records.all(Npc) if npc.visible_to(seat))
    people = [n for n in known if bare_name(n.facts(gm=seat.is_gm).get("faction", "")) in names]
    return sorted(people, key=lambda npc: in_order(npc.name))


def places_of(seat: Seat, faction: Page, people: Iterable[Npc]) -> list[tuple[str, str]]:
    """Places that it links to or that link to it, and where its people are, each with any page."""
    links = faction.links.filter(Q() if seat.is_gm else Q(is_secret=False))
    linked = {target or name for name, target in links.values_list("name", "target")}
    linked |= {page.key for page in backlinks(seat, faction.key, faction.title)}
    haunts = filter(None, (npc.facts(gm=seat.is_gm).get("place") for npc in people))
    found = {bare_name(place): (place, "") for place in haunts}
    for title, key in pages_seen_by(seat).filter(kind=Kind.PLACE).values_list("title", "key"):
        if bare_name(title) in found or linked & {key, fold(title)}:
            found[bare_name(title)] = title, key
    return sorted(found.values(), key=lambda place: in_order(place[0]))


def bare_name(name: str) -> str:
    """The Pale Court and "pale court" are one faction."""
    return fold(name).removeprefix("the ")


def appendix(records: Records, seat: Seat, page: Page) -> str:
    """What a faction's page has under its text. A page that has clocks keeps them as any kind."""
    dials = dials_of(records, page) if seat.is_gm else []
    if page.kind != Kind.FACTION and not dials:
        return ""
    people = people_of(records, seat, page)
    context = {
        "campaign": records.campaign.key,
        "is_gm": seat.is_gm,
        "faction": page.key,
        "title": page.title,
        "people": [
            {
                "key": npc.key,
                "name": npc.name,
                "facts": npc.facts(gm=seat.is_gm),
                "is_hidden": not npc.revealed,
                "old_name": npc.faction * (bare_name(npc.faction) != bare_name(page.title)),
            }
            for npc in people
        ],
        "places": places_of(seat, page, people),
        "dials": dials,
    }
    return render_to_string("town/faction.html", context)
