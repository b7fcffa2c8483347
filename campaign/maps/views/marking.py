"""What the GM does to a map."""

from django.http import Http404, HttpResponse

from campaign.adventures.models import Level
from campaign.core.access import GM, Visit, seated
from campaign.core.pictures import upload_path
from campaign.core.responses import do, form_dialog, page, posted, submit, uploaded, valid
from campaign.core.uploads import large_upload
from campaign.maps.actions import preparing, revealing
from campaign.maps.forms import MappingForm, MarkForm, PictureForm, shape_in
from campaign.maps.ground import Ground
from campaign.maps.models import Mapping
from campaign.maps.pictures import MOST_MEGABYTES, store_map
from rules.maps.shapes import Patch
from rules.refusal import Refusal


@large_upload(megabytes=MOST_MEGABYTES + 10)
@seated(GM, "GET", "POST")
def upload(visit: Visit, key: str, clean: bool = False) -> HttpResponse:
    level = visit.records.get(Level, key)
    pdf = upload_path(visit.campaign, level.adventure.pdf, "pdf") if level.adventure.pdf else None

    def store(form: PictureForm) -> None:
        data, number = form.cleaned_data["file"], form.cleaned_data["page"]
        if not data and number and pdf and pdf.is_file():
            data = pdf.read_bytes()
        if not data:
            raise Refusal("Choose a file, or give a page." if pdf else "Choose a file.")
        picture = store_map(visit.campaign, data, number or 1)
        if in_view and not picture.is_shaped_like(in_view) and not form.cleaned_data["anyway"]:
            raise Refusal(
                "That picture is not the shape of the last, so the players may see the wrong "
                "ground. Crop it like the last, or tick the box."
            )
        do(visit, preparing.set_map_picture, key, picture, clean=clean)

    form = PictureForm(posted(visit), uploaded(visit))
    ground = Ground(visit.records, level)
    is_shown = not (clean or ground.map.clean) and any(not e.hides for e in ground.strokes())
    if not (in_view := ground.map.gms_copy if is_shown else None):
        del form.fields["anyway"]
    if pdf:
        form.fields["page"].help_text = "With no file, it is a page of the adventure's own PDF."
    if clean:
        heading, hint = "A clean copy", "The same map, without numbers, traps or secret doors."
    elif ground.map.picture:
        heading, hint = "Replace the map", "Pins, patches and revealed ground keep their places."
    else:
        heading, hint = "Add a map", "Players get only the parts that you reveal."
    return form_dialog(visit, form, heading, store, hint=hint, button="Use it")


@seated(GM, "GET", "POST")
def mapping(visit: Visit) -> HttpResponse:
    def save(form: MappingForm) -> None:
        do(visit, revealing.set_mapping, **form.cleaned_data)

    form = MappingForm(posted(visit), initial=visit.records.only(Mapping).columns())
    return form_dialog(visit, form, "How maps are shown", save)


@seated(GM, "POST")
def reveal(visit: Visit, key: str) -> HttpResponse:
    marked = valid(MarkForm(posted(visit)))
    return submit(visit, revealing.reveal_ground, key, shape_in(marked), hides=marked["hides"])


@seated(GM, "GET", "POST")
def secret_door(visit: Visit, key: str, across: str, down: str) -> HttpResponse:
    if not (across + down).isdecimal() or len(across + down) > 6:
        raise Http404
    cell = int(across), int(down)
    if sent := posted(visit):
        return submit(visit, revealing.find_secret_door, key, cell, hides="hide" in sent)
    ground = Ground(visit.records, visit.records.get(Level, key))
    found = ground.plan and cell in ground.known(ground.plan)
    return page(visit, "maps/secret_door.html", found=found)


@seated(GM, "POST")
def patch(visit: Visit, key: str) -> HttpResponse:
    marked = valid(MarkForm(posted(visit)))
    paint = Patch(shape_in(marked), marked["color"] or "#ffffff")
    return submit(visit, preparing.paint_patch, key, paint)


@seated(GM, "POST")
def pin(visit: Visit, key: str) -> HttpResponse:
    return submit(visit, preparing.pin_room, key, valid(MarkForm(posted(visit)))["points"][0])


@seated(GM, "POST")
def outline(visit: Visit, key: str) -> HttpResponse:
    return submit(visit, preparing.outline_room, key, shape_in(valid(MarkForm(posted(visit)))))
