from django.http import HttpResponse

from campaign.core.access import GM, Visit, seated
from campaign.core.folding import in_order
from campaign.core.log import entry_html
from campaign.core.responses import do, form_dialog, page, posted, submit
from campaign.journeys.actions import tables as actions
from campaign.journeys.forms import TableForm
from campaign.journeys.models import Expedition, RandomTable
from rules.random_tables import Table, stored_table
from rules.readers.preview import Preview


@seated(GM, "GET")
def tables(visit: Visit) -> HttpResponse:
    own = sorted(visit.records.all(RandomTable), key=lambda table: in_order(table.name))
    rolls = visit.campaign.entries.filter(kind="journeys.drawn", undone=False).order_by("-pk")
    return page(
        visit,
        "journeys/tables.html",
        tables=[_as_read(row) for row in own],
        expedition=visit.records.only(Expedition),
        latest=[entry_html(entry, for_gm=True) for entry in rolls[:1]],
    )


def _as_read(row: RandomTable) -> tuple[RandomTable, Table, list[str]]:
    preview = Preview()
    table = stored_table(row.text, preview)
    return row, table, preview.warnings


@seated(GM, "GET", "POST")
def edit_table(visit: Visit, key: str = "") -> HttpResponse:
    def save(form: TableForm) -> None:
        do(visit, actions.save_table, form.changes, key)

    row = visit.records.get(RandomTable, key) if key else RandomTable()
    heading, remove_at = row.name or "A new table", key and visit.url("remove", "randomtable", key)
    form = TableForm(posted(visit), instance=row)
    return form_dialog(visit, form, heading, save, size="wide", remove_at=remove_at)


@seated(GM, "POST")
def use_table(visit: Visit, key: str) -> HttpResponse:
    return submit(visit, actions.use_table, key, on_the_road="road" in visit.request.POST)
