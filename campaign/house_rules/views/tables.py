from django.http import HttpResponse

from campaign.characters.party import living
from campaign.core.access import GM, Visit, seated
from campaign.core.folding import in_order
from campaign.core.log import entry_html
from campaign.core.models import Entry
from campaign.core.responses import do, go_to, page, submit, valid
from campaign.house_rules.actions import tables as actions
from campaign.house_rules.forms import DrawForm
from campaign.house_rules.proofs import campaigns_rules
from campaign.journeys.actions import tables as keeping
from campaign.journeys.models import Expedition, RandomTable
from rules import wandering
from rules.house.readback import read_back


@seated(GM, "GET")
def tables(visit: Visit) -> HttpResponse:
    own = sorted(visit.records.all(RandomTable), key=lambda table: in_order(table.name))
    others = campaigns_rules(visit.records)
    readings = [(table, read_back(table.rule, others)) for table in own]
    expedition, game = visit.records.only(Expedition), visit.records.rules.base_game
    has_own = any(table.key == expedition.dungeon_table for table in own)
    return page(
        visit,
        "house_rules/tables.html",
        tables=[
            (t, reading, dict.fromkeys([*t.faults, *reading.warnings])) for t, reading in readings
        ],
        expedition=expedition,
        levels=wandering.levels(game),
        level_in_use=not has_own and wandering.level_for(game, expedition.dungeon_table),
        rules=visit.records.rules,
        party=[each.creature for each in living(visit.records)],
        **_last_rolled(visit, own),
    )


def _last_rolled(visit: Visit, own: list[RandomTable]) -> dict[str, object]:
    """The lines of the latest deed that began with a roll on one of these."""
    said = visit.campaign.entries.filter(kind=actions.SAID, undone=False).order_by("-pk")
    keys = {table.name: table.key for table in own}
    first: Entry | None = next((e for e in said[:50] if e.data["title"] in keys), None)
    if first is None:
        return {}
    lines = visit.campaign.entries.filter(deed=first.deed, undone=False).order_by("pk")
    told = visit.campaign.entries.filter(
        kind=actions.TOLD, undone=False, withdrawn=False, pk__gt=first.pk
    )
    return {
        "rolled_on": keys[first.data["title"]],
        "told": [each.gm_data["line"] for each in told],
        "latest": [
            (line.key, entry_html(line, for_gm=True), actions.is_secret_result(line))
            for line in lines[:20]
        ],
    }


@seated(GM, "POST")
def roll_table(visit: Visit, key: str) -> HttpResponse:
    data = valid(DrawForm(visit.request.POST))
    if "onward" in visit.request.POST:
        do(visit, actions.roll_table, key)
        return go_to(visit, visit.url("gm"))
    return submit(visit, actions.roll_table, key, data["modifier"] or 0, data["who"])


@seated(GM, "POST")
def use_table(visit: Visit, key: str) -> HttpResponse:
    return submit(visit, keeping.use_table, key, on_the_road="road" in visit.request.POST)


@seated(GM, "POST")
def pin_table(visit: Visit, key: str) -> HttpResponse:
    return submit(visit, keeping.save_table, {"pinned": "pin" in visit.request.POST}, key)
