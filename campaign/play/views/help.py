from django.http import Http404, HttpResponse

from campaign.characters.party import present
from campaign.core.access import GM, PLAYING, Visit, seated
from campaign.core.responses import page, submit
from campaign.play.actions import help as actions
from campaign.play.offers import offers
from campaign.tabletop.health import Health
from campaign.tabletop.models import Creature

WAYS = {"tend": actions.tend, "treat": actions.treat, "grit": actions.spend_grit_to_stabilize}


@seated(GM, "GET")
def helpers(visit: Visit, key: str) -> HttpResponse:
    records = visit.records
    patient = Health(records, records.get(Creature, key))
    everyone = [Health(records, character.creature) for character in present(records)]
    able = [(each.creature, ways) for each in everyone if (ways := offers(each, patient))]
    return page(visit, "play/helpers.html", patient=patient, helpers=able)


@seated(PLAYING, "POST")
def give_help(visit: Visit, key: str, way: str, patient: str) -> HttpResponse:
    if way not in WAYS:
        raise Http404
    return submit(visit, WAYS[way], patient, key)
