from django.http import HttpResponse

from campaign.core.access import PLAYING, Visit, seated
from campaign.core.actions.notes import EVERYONE, jot, roll_dice, rule
from campaign.core.forms.box import BoxForm, dice_in, ruling_in
from campaign.core.responses import submit, valid


@seated(PLAYING, "POST")
def box(visit: Visit) -> HttpResponse:
    data = valid(BoxForm(visit.request.POST))
    command = "" if data["note"] else data["text"]
    if visit.seat.is_gm and (ruling := ruling_in(command)):
        return submit(visit, rule, ruling, data["today"], secret=data["to"] != EVERYONE)
    if roll := dice_in(command):
        return submit(visit, roll_dice, *roll, to=data["to"])
    return submit(visit, jot, data["text"], data["to"])
