from datetime import date

from django.http import HttpResponse

from campaign.chronicle.forms import RulingForm
from campaign.core.access import ANYONE, GM, Visit, seated
from campaign.core.actions import corrections, notes
from campaign.core.models.ruling import Ruling
from campaign.core.responses import do, form_dialog, page, posted
from campaign.journal.markdown import Reader
from campaign.journeys.models import Expedition
from rules import reference
from rules.options import PRESETS
from rules.travel import TERRAINS


@seated(ANYONE, "GET")
def rules(visit: Visit) -> HttpResponse:
    records, reader = visit.records, Reader(visit.records, visit.seat)
    own = [each for each in records.all(Ruling) if each.visible_to(visit.seat)]
    preset, expedition = PRESETS[records.game.preset], records.only(Expedition)
    return page(
        visit,
        "chronicle/rules.html",
        rules=records.rules,
        preset=preset.name + ("" if preset.rules == records.rules else ", with changes"),
        tables=reference.tables_for(records.rules),
        terrains={name: expedition.figures(name) for name in TERRAINS},
        rulings=[(each, reader.html(each.text)) for each in own],
    )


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
    return form_dialog(visit, form, "A rule of your own", save, hint=hint, remove_at=remove_at)
