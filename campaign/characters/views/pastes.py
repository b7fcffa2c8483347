from django.http import Http404, HttpResponse

from campaign.characters.sheets import catalog_of
from campaign.core.access import PLAYING, Visit, seated
from campaign.core.forms.pastes import Paste
from campaign.core.responses import page, sent
from rules.readers.kinds import READERS, Setting


@seated(PLAYING, "POST")
def read_paste(visit: Visit) -> HttpResponse:
    """What a form's box would be read as. It is a POST for its length, and changes nothing."""
    query = visit.request.GET
    kind, name = query.get("kind", "gear"), query.get("name", "lines")
    if kind not in READERS:
        raise Http404
    class_key = sent(visit, "class_key") or query.get("class_key", "")
    setting = Setting(catalog_of(visit.records), class_key, in_play=True)
    _, preview = Paste.sent(visit.request.POST, name).read(kind, setting)
    return page(visit, "forms/as_read.html", name=name, preview=preview)
