import csv
from collections.abc import AsyncIterator
from datetime import date
from tempfile import TemporaryFile

from django.conf import settings
from django.http import FileResponse, HttpResponse
from django.http.response import HttpResponseBase
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from campaign.archive import exporting, spreadsheets
from campaign.core.access import GM, PLAYING, Visit, seated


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
