import csv
from collections.abc import AsyncIterator
from datetime import date, datetime
from tempfile import TemporaryFile

from django.conf import settings
from django.http import FileResponse, HttpResponse
from django.http.response import HttpResponseBase
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from campaign.archive import exporting, spreadsheets
from campaign.archive.folder.writing import write_folder
from campaign.archive.saved_copy import saved_copy
from campaign.core.access import GM, PLAYING, Visit, seated
from campaign.core.snapshot import snapshot
from campaign.sessions.models import NextGame, zone_named
from rules.refusal import Refusal


class Download(FileResponse):
    """Under ASGI, Django would read a whole file into memory before sending any."""

    block_size = 2**16

    async def __aiter__(self) -> AsyncIterator[bytes]:
        for block in self:
            yield block


def _name(visit: Visit, ending: str) -> str:
    return f"{slugify(visit.campaign.name, allow_unicode=True) or 'campaign'}-{ending}"


@seated(GM, "GET")
def export(visit: Visit) -> HttpResponseBase:
    file = TemporaryFile(dir=settings.DATA_DIR)  # noqa: SIM115 (the response closes it)
    exporting.export(visit.campaign, file)
    file.seek(0)
    return Download(file, as_attachment=True, filename=_name(visit, f"{date.today()}.zip"))


@seated(GM, "GET")
def markdown_folder(visit: Visit) -> HttpResponseBase:
    file = TemporaryFile(dir=settings.DATA_DIR)  # noqa: SIM115 (the response closes it)
    write_folder(visit.seat, file)
    file.seek(0)
    return Download(file, as_attachment=True, filename=_name(visit, f"notes-{date.today()}.zip"))


@seated(PLAYING, "GET")
def save_a_copy(visit: Visit) -> HttpResponse:
    if visit.seat.is_gm:
        raise Refusal("This file is a player's. To save one for them, use View as.")
    zone = zone_named(visit.request.GET.get("zone", "") or visit.records.only(NextGame).zone)
    name = _name(visit, f"{slugify(visit.seat.name)}-{datetime.now(zone).date()}.html")
    with snapshot(), timezone.override(zone):
        html = saved_copy(visit.seat)
    disposition = content_disposition_header(True, name)
    return HttpResponse(html, headers={"Content-Disposition": str(disposition)})


@seated(PLAYING, "GET")
def spreadsheet(visit: Visit, which: str) -> HttpResponse:
    disposition = content_disposition_header(True, _name(visit, f"{which}.csv"))
    # Excel needs the mark to read UTF-8.
    response = HttpResponse("\ufeff", "text/csv; charset=utf-8")
    response["Content-Disposition"] = str(disposition)
    rows = {"party": spreadsheets.party, "ledger": spreadsheets.ledger}[which]
    csv.writer(response).writerows(
        map(spreadsheets.as_text, row) for row in rows(visit.records, visit.seat)
    )
    return response
