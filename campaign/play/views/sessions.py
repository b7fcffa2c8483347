from django.http import HttpResponse, HttpResponseRedirect

from campaign.core.access import GM, Visit, seated
from campaign.core.forms.box import TodayForm
from campaign.core.responses import attempt, do, page, submit, valid
from campaign.play.actions import sessions as actions


@seated(GM, "POST")
def start_session(visit: Visit) -> HttpResponse:
    do(visit, actions.start_session, valid(TodayForm(visit.request.POST))["today"])
    return HttpResponseRedirect(visit.url("briefing"))


@seated(GM, "GET", "POST")
def end_session(visit: Visit) -> HttpResponse:
    def end() -> HttpResponse:
        do(visit, actions.end_session)
        return HttpResponseRedirect(visit.url("farewell"))

    if visit.request.method == "POST":
        return attempt(visit, end)
    return page(visit, "play/end_session.html", game=visit.records.game)


@seated(GM, "POST")
def adjust_grit(visit: Visit, key: str) -> HttpResponse:
    return submit(visit, actions.adjust_grit, key, 1 if "more" in visit.request.POST else -1)
