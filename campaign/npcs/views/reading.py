"""Pasting or uploading monsters, and checking what was read."""

from collections.abc import Callable
from dataclasses import replace

from django.core.paginator import Paginator
from django.http import HttpResponse

from campaign.characters.sheets import catalog_of
from campaign.core.access import GM, Visit, seated
from campaign.core.records import Gone
from campaign.core.responses import do, form_dialog, form_page, go_to, posted, uploaded, valid
from campaign.npcs import previews
from campaign.npcs.actions import monsters as actions
from campaign.npcs.forms import MonsterForm, ScaleForm, SourceForm
from campaign.npcs.models import Preview
from campaign.npcs.previews import Intake
from rules.statblocks.reading import Reading

PAGE_SIZE = 50


@seated(GM, "GET", "POST")
def read_monsters(visit: Visit) -> HttpResponse:
    def read(form: SourceForm) -> HttpResponse:
        upload = form.cleaned_data["file"]
        made = previews.open_preview(visit.campaign, upload.name if upload else "", form.haul())
        onward = {name: value for name, value in visit.request.GET.items() if name != "as"}
        return go_to(visit, visit.url("preview", made.key, **onward))

    form = SourceForm(posted(visit), uploaded(visit))
    return form_dialog(visit, form, "Read stat blocks", read, size="wide", button="Read")


@seated(GM, "GET", "POST")
def preview(visit: Visit, key: str) -> HttpResponse:
    def save(intake: Intake, found: Preview) -> HttpResponse:
        papers = previews.papers(found.haul, catalog_of(visit.records))
        do(visit, actions.take_in, intake.monsters, papers, intake.corrections)
        return go_to(visit, visit.url("bestiary"))

    return checked(visit, key, save)


def checked(
    visit: Visit, key: str, work: Callable[[Intake, Preview], HttpResponse]
) -> HttpResponse:
    """Show a preview until its questions are answered, and then do `work` with its monsters."""

    def finish(form: ScaleForm) -> HttpResponse:
        return work(previews.intake(visit.records, haul, form.cleaned_data.get("scale", "")), found)

    found = previews.find_preview(visit.campaign, key)
    haul, form = found.haul, ScaleForm(posted(visit), initial={"scale": found.scale})
    sound = [each for each in haul.monsters if not each.faults]
    if all(each.unscaled_ac is None for each in sound):
        del form.fields["scale"]
    worst_first = sorted(enumerate(haul.monsters), key=lambda r: (not r[1].faults, not r[1].doubts))
    rows = Paginator(worst_first, PAGE_SIZE).get_page(visit.request.GET.get("page"))
    had = previews.saved_before(visit.records, [reading for _, reading in rows])
    lines = [(*row, bool(saved)) for row, saved in zip(rows, had, strict=True)]
    context = {"preview": found, "haul": haul, "rows": rows, "lines": lines, "sound": len(sound)}
    return form_page(visit, form, "npcs/preview.html", finish, **context)


@seated(GM, "POST")
def choose_scale(visit: Visit, key: str) -> HttpResponse:
    """Kept at once, since a correction or the next page draws the form anew."""
    found = previews.find_preview(visit.campaign, key)
    found.scale = valid(ScaleForm(visit.request.POST))["scale"]
    found.save(update_fields=["scale"])
    return HttpResponse()


@seated(GM, "GET", "POST")
def correct_reading(visit: Visit, key: str, number: int) -> HttpResponse:
    def save(form: MonsterForm) -> None:
        keep(reading.corrected_to(form.monster, form.changed_data))

    def keep(corrected: Reading) -> None:
        monsters = (*haul.monsters[:number], corrected, *haul.monsters[number + 1 :])
        found.haul = replace(haul, monsters=monsters)
        found.save(update_fields=["data"])

    found = previews.find_preview(visit.campaign, key)
    haul = found.haul
    if number >= len(haul.monsters):
        raise Gone("row")
    reading = haul.monsters[number]
    if "skip" in visit.request.POST:
        keep(replace(reading, faults=(*reading.faults, "You left it out.")))
        return HttpResponse(status=204)
    form = MonsterForm(posted(visit), reading.monster, visit.records.rules)
    hint = reading.monster.text[:600]
    return form_dialog(visit, form, "Correct the reading", save, size="wide", hint=hint)
