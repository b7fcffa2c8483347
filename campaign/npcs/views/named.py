from typing import Any

from django.http import Http404, HttpResponse

from campaign.core.access import GM, PLAYING, Visit, seated
from campaign.core.codec import to_data
from campaign.core.comments import without_comments
from campaign.core.folding import in_order
from campaign.core.pictures import picture_response, store_picture
from campaign.core.responses import do, form_dialog, form_page, page, posted, show, submit, uploaded
from campaign.journal.links import backlinks
from campaign.npcs.actions import named as actions
from campaign.npcs.bestiary import monster_named
from campaign.npcs.forms import MonsterForm, NpcForm, RevealForm
from campaign.npcs.models import Npc
from campaign.tabletop.health import Health
from rules.refusal import Refusal


def npc_seen_by(visit: Visit, key: str) -> Npc:
    """One who is hidden gets the same answer as one who never was."""
    for npc in visit.records.all(Npc):
        if npc.key == key and npc.visible_to(visit.seat):
            return npc
    raise Http404


def as_seen(npc: Npc, *, gm: bool) -> dict[str, Any]:
    public = ("key", "name", "portrait")
    private = ("secrets", "revealed", "withheld", "monster", "body") if gm else ()
    told = {"facts": npc.facts(gm=gm), "known": npc.known if gm else without_comments(npc.known)}
    return {name: getattr(npc, name) for name in (*public, *private)} | told


@seated(PLAYING, "GET")
def npcs(visit: Visit) -> HttpResponse:
    known = [npc for npc in visit.records.all(Npc) if npc.visible_to(visit.seat)]
    known.sort(key=lambda npc: in_order(npc.name))
    return page(visit, "npcs/directory.html", npcs=[as_seen(n, gm=visit.seat.is_gm) for n in known])


@seated(PLAYING, "GET")
def npc(visit: Visit, key: str) -> HttpResponse:
    row = npc_seen_by(visit, key)
    mentions = backlinks(visit.seat, row.key, row.name)
    seen = as_seen(row, gm=visit.seat.is_gm)
    conditions = Health(visit.records, body).conditions if (body := seen.get("body")) else []
    return page(visit, "npcs/npc.html", npc=seen, conditions=conditions, backlinks=mentions)


@seated(PLAYING, "GET")
def npc_portrait(visit: Visit, key: str) -> HttpResponse:
    return picture_response(visit.campaign, npc_seen_by(visit, key).portrait)


@seated(GM, "GET", "POST")
def edit_npc(visit: Visit, key: str = "") -> HttpResponse:
    def save(form: NpcForm) -> None:
        changes = form.changes
        if name := changes.pop("fights_as", ""):
            if not (monster := monster_named(visit.records, name)):
                raise Refusal(f"The bestiary has no “{name}”.")
            changes["statistics"] = to_data(monster)
        if picture := changes.pop("picture", None):
            changes["portrait"] = store_picture(visit.campaign, picture)
        do(visit, actions.save_npc, changes, key)

    row = visit.records.get(Npc, key) if key else Npc()
    heading, remove_at = row.name or "A new NPC", key and visit.url("remove", "npc", key)
    form = NpcForm(posted(visit), uploaded(visit), instance=row)
    return form_dialog(visit, form, heading, save, size="wide", remove_at=remove_at)


@seated(GM, "GET", "POST")
def npc_statistics(visit: Visit, key: str) -> HttpResponse:
    def save(form: MonsterForm) -> None:
        do(visit, actions.save_npc, {"statistics": to_data(form.monster)}, key)

    row = visit.records.get(Npc, key)
    form = MonsterForm(posted(visit), row.figures, visit.records.rules, without=("name", "count"))
    return form_dialog(visit, form, f"{row}'s statistics", save, size="wide")


@seated(GM, "GET", "POST")
def reveal_npc(visit: Visit, key: str) -> HttpResponse:
    def reveal(form: RevealForm) -> None:
        do(visit, actions.save_npc, {"revealed": True, "withheld": form.withheld}, key)

    if "hide" in visit.request.POST:
        return submit(visit, actions.save_npc, {"revealed": False}, key)
    row = visit.records.get(Npc, key)
    heading, button = (f"What players see of {row}", "Save") if row.revealed else (row, "Reveal")
    form = RevealForm(posted(visit), row)
    context = {"heading": heading, "button": button, "npc": as_seen(row, gm=False)}
    return form_page(visit, form, "npcs/reveal.html", reveal, **context)


@seated(GM, "POST")
def passer_by(visit: Visit) -> HttpResponse:
    invented = do(visit, actions.invent_passer_by)
    return show(visit.url("npc", invented.key)) if invented else HttpResponse(status=204)
