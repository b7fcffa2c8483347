from datetime import date

from django import forms
from django.http import HttpResponse

from campaign.core.access import GM, Visit, seated
from campaign.core.responses import page, submit, valid
from campaign.play.actions import sessions as actions


class TodayForm(forms.Form):
    """The browser says what day it is: a Friday night in Denver is Saturday on the server."""

    today = forms.DateField(required=False)


@seated(GM, "POST")
def start_session(visit: Visit) -> HttpResponse:
    today = valid(TodayForm(visit.request.POST))["today"]
    return submit(visit, actions.start_session, today or date.today())


@seated(GM, "GET", "POST")
def end_session(visit: Visit) -> HttpResponse:
    if visit.request.method == "POST":
        return submit(visit, actions.end_session)
    return page(visit, "play/end_session.html", game=visit.records.game)


@seated(GM, "POST")
def adjust_grit(visit: Visit, key: str) -> HttpResponse:
    return submit(visit, actions.adjust_grit, key, 1 if "more" in visit.request.POST else -1)
