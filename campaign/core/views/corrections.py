"""The GM's panel: any record, corrected by hand."""

from django.apps import apps
from django.core.paginator import Paginator
from django.http import Http404, HttpResponse

from campaign.core.access import GM, Visit, seated
from campaign.core.actions import corrections as actions
from campaign.core.forms.corrections import CorrectionForm, correction_form
from campaign.core.models import Record
from campaign.core.responses import do, form_page, page, posted, submit

PAGE_SIZE = 100


def record_models() -> dict[str, type[Record]]:
    return {str(m._meta.model_name): m for m in apps.get_models() if issubclass(m, Record)}


def record_model(kind: str) -> type[Record]:
    if kind not in (models := record_models()):
        raise Http404
    return models[kind]


@seated(GM, "GET")
def records(visit: Visit) -> HttpResponse:
    kind = visit.request.GET.get("kind", "creature")
    model = record_model(kind)
    parents = [field.name for field in model.parent_fields()]
    rows = model._base_manager.filter(campaign=visit.campaign).order_by("-pk")
    rows = rows.select_related(*parents) if parents else rows
    return page(
        visit,
        "core/records.html",
        kind=kind,
        kinds={name: each._meta.verbose_name_plural for name, each in record_models().items()},
        rows=Paginator(rows, PAGE_SIZE).get_page(visit.request.GET.get("page")),
    )


@seated(GM, "GET", "POST")
def correct(visit: Visit, kind: str, key: str) -> HttpResponse:
    row = visit.records.get(record_model(kind), key, even_removed=True)

    def save(form: CorrectionForm) -> None:
        do(visit, actions.correct, type(row), key, form.changes)

    name = str(row)
    form = correction_form(row, posted(visit))
    return form_page(visit, form, "core/correct.html", save, row=row, kind=kind, name=name)


@seated(GM, "POST")
def remove(visit: Visit, kind: str, key: str) -> HttpResponse:
    return submit(visit, actions.remove, record_model(kind), key)
