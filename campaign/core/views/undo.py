from django.http import HttpResponse

from campaign.core.access import GM, Visit, seated
from campaign.core.actions import undo as actions
from campaign.core.log import entry_html
from campaign.core.models import UndoRecord
from campaign.core.responses import page, submit
from campaign.core.undo import Tangled, plan


@seated(GM, "POST")
def undo(visit: Visit, key: str) -> HttpResponse:
    sent = visit.request.POST
    everything = "everything" in sent
    try:
        return submit(visit, actions.undo, key, sent.getlist("along"), everything=everything)
    except actions.TakesMore as more:
        return _confirm(visit, more.deeds, everything=everything)
    except Tangled:
        if everything:
            raise
        return _confirm(visit, plan(visit.campaign, key, everything=True), everything=True)


def _confirm(visit: Visit, deeds: list[UndoRecord], *, everything: bool) -> HttpResponse:
    first, *later = [(deed.entry.key, entry_html(deed.entry, for_gm=True)) for deed in deeds]
    return page(visit, "core/confirm_undo.html", first=first, later=later, everything=everything)
