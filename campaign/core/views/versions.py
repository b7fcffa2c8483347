"""What a record's prose said before."""

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.core.paginator import Page, Paginator
from django.db.models import QuerySet
from django.http import Http404, HttpResponse

from campaign.core.access import GM, PLAYING, Visit, seated
from campaign.core.actions.versions import bring_back_version
from campaign.core.comments import without_comments
from campaign.core.models import Version
from campaign.core.responses import do, page, sent
from campaign.core.versions import strays, title_of, versions_of
from campaign.core.views.corrections import record_model

PAGE_SIZE = 20


def _page_of(visit: Visit, versions: QuerySet[Version]) -> Page[Version]:
    return Paginator(versions, PAGE_SIZE).get_page(visit.request.GET.get("page"))


@seated(PLAYING, "GET", "POST")
def versions(visit: Visit, kind: str, key: str, field: str) -> HttpResponse:
    model = record_model(kind)
    row = model._base_manager.filter(campaign=visit.campaign, key=key).first()
    # To a player, what is not theirs looks the same as what is not there.
    if not visit.seat.is_gm and not (row and row.writable_by(visit.seat)):
        raise PermissionDenied
    if row is None or field not in model.prose_fields():
        raise Http404
    if visit.request.method == "POST":
        do(visit, bring_back_version, model, key, field, sent(visit, "version"))
        messages.info(visit.request, "It is back. What it replaced is kept below.")
        return HttpResponse(status=204)
    as_seen = str if visit.seat.is_gm else without_comments
    rows = _page_of(visit, versions_of(row, field, visit.seat))
    return page(
        visit,
        "core/versions.html",
        title=title_of(row, field),
        now=as_seen(getattr(row, field)),
        earlier=[(version, as_seen(version.text)) for version in rows],
        rows=rows,
    )


@seated(GM, "GET")
def stray_writing(visit: Visit) -> HttpResponse:
    return page(visit, "core/stray_writing.html", rows=_page_of(visit, strays(visit.campaign)))
