from django.http import HttpResponse

from campaign.core.access import GM, Visit, seated
from campaign.core.responses import submit
from campaign.play.actions import grit as actions


@seated(GM, "POST")
def adjust_grit(visit: Visit, key: str) -> HttpResponse:
    return submit(visit, actions.adjust_grit, key, 1 if "more" in visit.request.POST else -1)
