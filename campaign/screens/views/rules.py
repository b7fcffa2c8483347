from datetime import date

from django.http import HttpResponse

from campaign.core.access import ANYONE, GM, Visit, seated
from campaign.core.actions import corrections, notes
from campaign.core.models.ruling import Ruling
from campaign.core.responses import do, form_dialog, posted
from campaign.screens.forms import RulingForm
from campaign.screens.views.pages import live_page


@seated(ANYONE, "GET")
def rules(visit: Visit) -> HttpResponse:
    return live_page(visit, "rules")


@seated(GM, "GET", "POST")
def edit_ruling(visit: Visit, key: str = "") -> HttpResponse:
    def save(form: RulingForm) -> None:
        data = form.cleaned_data
        if key:
            do(visit, corrections.correct, Ruling, key, form.changes)
        else:
            do(visit, notes.rule, data["text"], data["made_on"], secret=data["secret"])

    ruling = visit.records.get(Ruling, key) if key else Ruling(made_on=date.today())
    form = RulingForm(posted(visit), instance=ruling)
    remove_at = key and visit.url("remove", "ruling", key)
    hint = "In play, jot “ruling: …” in the box above the log."
    return form_dialog(visit, form, "A ruling", save, hint=hint, remove_at=remove_at)
