from django.http import HttpResponse

from campaign.core.access import GM, Visit, seated
from campaign.core.responses import do, form_dialog, posted, submit, valid
from campaign.journeys.actions import road
from campaign.journeys.forms import TerrainsForm, TravelForm
from campaign.journeys.models import Expedition


@seated(GM, "POST")
def travel(visit: Visit) -> HttpResponse:
    data = valid(TravelForm(visit.request.POST))
    terrain = data["terrain"] or visit.records.only(Expedition).terrain
    return submit(visit, road.travel_a_day, terrain, camps_safely=data["camps_safely"])


@seated(GM, "GET", "POST")
def terrains(visit: Visit) -> HttpResponse:
    def save(form: TerrainsForm) -> None:
        if form.terrains:
            do(visit, road.change_terrains, form.terrains)

    form = TerrainsForm(posted(visit), visit.records.only(Expedition))
    hint = "These figures are ours. Getting lost and an encounter are chances in 6, each day."
    return form_dialog(visit, form, "Terrain", save, hint=hint, size="thirds")
