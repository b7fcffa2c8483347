from typing import Any

from django.db.models import QuerySet
from django.http import HttpResponse

from campaign.core.access import GM, Visit, seated
from campaign.core.actions.corrections import correct
from campaign.core.models import Trashable
from campaign.core.responses import attempt, page, submit
from campaign.core.views.corrections import record_models
from campaign.journal.models import Page
from campaign.journal.saving import set_removed
from rules.refusal import Refusal

LATEST = 200


def _removed(visit: Visit) -> dict[str, QuerySet[Any]]:
    """Foes go when their fight ends, and are not rubbish that anyone would look for."""
    kinds: dict[str, Any] = {k: m for k, m in record_models().items() if issubclass(m, Trashable)}
    kinds["page"] = Page
    rows = {
        k: m._base_manager.filter(campaign=visit.campaign, removed=True) for k, m in kinds.items()
    }
    return rows | {"creature": rows["creature"].filter(character__isnull=False)}


@seated(GM, "GET")
def trash(visit: Visit) -> HttpResponse:
    found = [
        (kind, rows.model._meta.verbose_name, row)
        for kind, rows in _removed(visit).items()
        for row in rows.order_by("-pk")[:LATEST]
    ]
    return page(visit, "archive/trash.html", rows=found)


@seated(GM, "POST")
def bring_back(visit: Visit, kind: str, key: str) -> HttpResponse:
    rows = _removed(visit).get(kind)
    if rows is None or not (row := rows.filter(key=key).first()):
        raise Refusal("That is not in the trash.")
    if isinstance(row, Page):
        return attempt(visit, lambda: set_removed(row, removed=False))
    return submit(visit, correct, type(row), key, {"removed": False})
