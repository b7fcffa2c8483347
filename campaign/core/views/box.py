from django.http import HttpResponse

from campaign.core.access import PLAYING, Visit, seated
from campaign.core.actions.notes import EVERYONE, jot, roll_dice, rule
from campaign.core.forms.box import BoxForm
from campaign.core.responses import submit, valid


@seated(PLAYING, "POST")
def box(visit: Visit) -> HttpResponse:
    form = BoxForm(visit.request.POST)
    data = valid(form)
    if visit.seat.is_gm and (ruling := form.ruling()):
        return submit(visit, rule, ruling, data["today"], secret=data["to"] != EVERYONE)
    if roll := form.dice_and_label():
        return submit(visit, roll_dice, *roll, to=data["to"])
    return submit(visit, jot, data["text"], data["to"])
