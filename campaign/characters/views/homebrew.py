from collections.abc import Mapping

from django.http import Http404, HttpResponse

from campaign.characters.actions import homebrew as actions
from campaign.characters.forms.homebrew import EDITORS, EntryForm
from campaign.characters.forms.pastes import read_against
from campaign.characters.models import Homebrew
from campaign.characters.sheets import catalog_of
from campaign.core.access import GM, Visit, seated
from campaign.core.responses import do, form_dialog, page, posted, submit
from rules.catalog import Entry


def _offered(visit: Visit) -> dict[str, Mapping[str, Entry]]:
    catalog = catalog_of(visit.records)
    return {"class": catalog.classes, "gear": catalog.gear, "spell": catalog.spells}


@seated(GM, "GET")
def homebrew(visit: Visit) -> HttpResponse:
    rows = visit.records.all(Homebrew)
    return page(visit, "characters/homebrew.html", rows=rows, offered=_offered(visit))


@seated(GM, "GET", "POST")
def copy_entry(visit: Visit, kind: str) -> HttpResponse:
    if not (entries := _offered(visit).get(kind)):
        raise Http404
    source = entries.get(visit.request.GET.get("from", "")) or next(iter(entries.values()))
    return _editor(visit, source, f"Starting from {source.name}", "")


@seated(GM, "GET", "POST")
def edit_entry(visit: Visit, key: str) -> HttpResponse:
    entry = visit.records.get(Homebrew, key).entry
    return _editor(visit, entry, entry.name, key)


@seated(GM, "POST")
def withdraw_entry(visit: Visit, key: str) -> HttpResponse:
    return submit(visit, actions.withdraw_homebrew, key, withdrawn="offer" not in posted(visit))


def _editor(visit: Visit, source: Entry, heading: str, key: str) -> HttpResponse:
    def save(form: EntryForm) -> None:
        do(visit, actions.save_homebrew, form.entry, key)

    form = EDITORS[type(source)](posted(visit), source)
    read_against(form, visit.records, source.key)
    return form_dialog(visit, form, heading, save, size="wide")
