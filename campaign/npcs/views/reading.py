"""Pasting or uploading monsters, and checking what was read."""

from collections.abc import Callable
from dataclasses import replace

from django.core.paginator import Paginator
from django.http import HttpResponse

from campaign.characters.sheets import catalog_of
from campaign.core.access import GM, Visit, seated
from campaign.core.records import Gone
from campaign.core.responses import do, form_dialog, form_page, go_to, posted, uploaded
from campaign.npcs import previews
from campaign.npcs.actions import monsters as actions
from campaign.npcs.forms import MonsterForm, ScaleForm, SourceForm
from rules.monsters import Monster
from rules.statblocks.haul import Haul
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
    def save(monsters: list[Monster], haul: Haul) -> HttpResponse:
        do(visit, actions.take_in, monsters, previews.papers(haul, catalog_of(visit.records)))
        return go_to(visit, visit.url("bestiary"))

    return checked(visit, key, save)


def checked(
    visit: Visit, key: str, work: Callable[[list[Monster], Haul], HttpResponse]
) -> HttpResponse:
    """Show a preview until its questions are answered, and then do `work` with its monsters."""

    def finish(form: ScaleForm) -> HttpResponse:
        return work(previews.sound_monsters(haul, form.cleaned_data.get("scale", "")), haul)

    found = previews.find_preview(visit.campaign, key)
    haul, form = found.haul, ScaleForm(posted(visit))
    if all(each.unscaled_ac is None for each in haul.monsters):
        del form.fields["scale"]
    worst_first = sorted(enumerate(haul.monsters), key=lambda r: (not r[1].faults, not r[1].doubts))
    rows = Paginator(worst_first, PAGE_SIZE).get_page(visit.request.GET.get("page"))
    sound = sum(not each.faults for each in haul.monsters)
    return form_page(
        visit, form, "npcs/preview.html", finish, preview=found, haul=haul, rows=rows, sound=sound
    )


@seated(GM, "GET", "POST")
def correct_reading(visit: Visit, key: str, number: int) -> HttpResponse:
    def save(form: MonsterForm) -> None:
        unscaled = None if "dac" in form.changed_data else reading.unscaled_ac
        keep(Reading(form.monster, unscaled_ac=unscaled, where=reading.where))

    def keep(*corrected: Reading) -> None:
        monsters = (*haul.monsters[:number], *corrected, *haul.monsters[number + 1 :])
        found.haul = replace(haul, monsters=monsters)
        found.save()

    found = previews.find_preview(visit.campaign, key)
    haul = found.haul
    if number >= len(haul.monsters):
        raise Gone("row")
    reading = haul.monsters[number]
    if "skip" in visit.request.POST:
        keep(replace(reading, faults=("You left it out.",)))
        return HttpResponse(status=204)
    form = MonsterForm(posted(visit), reading.monster)
    hint = reading.monster.text[:600]
    return form_dialog(visit, form, "Correct the reading", save, size="wide", hint=hint)
