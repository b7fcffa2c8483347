from django.core.paginator import Paginator
from django.http import HttpResponse

from campaign.core.access import ANYONE, GM, Visit, seated
from campaign.core.responses import do, form_dialog, page, posted
from campaign.npcs.actions import monsters as actions
from campaign.npcs.bestiary import find_monster, matching_keys, monsters_by_key, shipped
from campaign.npcs.forms import FilterForm, MonsterForm
from rules import tables
from rules.games import base_game
from rules.monsters import Monster

PAGE_SIZE = 60


@seated(GM, "GET")
def bestiary(visit: Visit) -> HttpResponse:
    form = FilterForm(visit.request.GET)
    rows = Paginator(matching_keys(visit.records, *form.search()), PAGE_SIZE)
    shown = rows.get_page(visit.request.GET.get("page"))
    monsters = monsters_by_key(visit.records, list(shown))
    return page(
        visit, "npcs/bestiary.html", rows=shown, monsters=monsters, form=form, **_source(visit)
    )


@seated(GM, "GET")
def monster(visit: Visit, key: str) -> HttpResponse:
    found, own = find_monster(visit.records, key), key not in shipped(visit.records)
    return page(visit, "npcs/monster.html", monster=found, key=key, own=own, **_source(visit))


@seated(GM, "GET", "POST")
def edit_monster(visit: Visit, key: str = "") -> HttpResponse:
    """Editing a shipped monster makes a copy of the campaign's own."""

    def save(form: MonsterForm) -> None:
        do(visit, actions.save_monster, form.monster, own)

    own = "" if key in shipped(visit.records) else key
    source = find_monster(visit.records, key) if key else Monster("")
    form = MonsterForm(posted(visit), source, visit.records.rules)
    remove_at = own and visit.url("remove", "ownmonster", own)
    heading = source.name or "A new monster"
    return form_dialog(visit, form, heading, save, size="wide", remove_at=remove_at)


@seated(ANYONE, "GET")
def open_game_license(visit: Visit) -> HttpResponse:
    return page(visit, "npcs/license.html", text=tables.open_game_license().partition("\n")[2])


def _source(visit: Visit) -> dict[str, object]:
    """The shipped monsters, and the other game that their figures are from, if any."""
    lender = base_game(visit.records.rules.base_game).more_monsters
    return {"lender": lender and base_game(lender), "shipped": shipped(visit.records)}
