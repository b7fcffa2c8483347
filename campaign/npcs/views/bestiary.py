from django.core.paginator import Paginator
from django.http import HttpResponse

from campaign.core.access import ANYONE, GM, Visit, seated
from campaign.core.responses import do, form_dialog, page, posted
from campaign.npcs.actions import monsters as actions
from campaign.npcs.bestiary import find_monster, matching_keys, monsters_by_key
from campaign.npcs.forms import MonsterForm
from rules import tables
from rules.monsters import Monster
from rules.starter_bestiary import shipped_monsters

PAGE_SIZE = 60


@seated(GM, "GET")
def bestiary(visit: Visit) -> HttpResponse:
    query = visit.request.GET.get("q", "")[:100]
    rows = Paginator(matching_keys(visit.records, query), PAGE_SIZE)
    shown = rows.get_page(visit.request.GET.get("page"))
    monsters = monsters_by_key(visit.records, list(shown))
    return page(visit, "npcs/bestiary.html", rows=shown, monsters=monsters, query=query)


@seated(GM, "GET")
def monster(visit: Visit, key: str) -> HttpResponse:
    found, own = find_monster(visit.records, key), key not in shipped_monsters()
    return page(visit, "npcs/monster.html", monster=found, key=key, own=own)


@seated(GM, "GET", "POST")
def edit_monster(visit: Visit, key: str = "") -> HttpResponse:
    """Editing a shipped monster makes a copy of the campaign's own."""

    def save(form: MonsterForm) -> None:
        do(visit, actions.save_monster, form.monster, own)

    own = "" if key in shipped_monsters() else key
    source = find_monster(visit.records, key) if key else Monster("")
    form = MonsterForm(posted(visit), source)
    remove_at = own and visit.url("remove", "ownmonster", own)
    heading = source.name or "A new monster"
    return form_dialog(visit, form, heading, save, size="wide", remove_at=remove_at)


@seated(ANYONE, "GET")
def open_game_license(visit: Visit) -> HttpResponse:
    return page(visit, "npcs/license.html", text=tables.open_game_license().partition("\n")[2])
