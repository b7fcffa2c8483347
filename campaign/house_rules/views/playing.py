"""Pressing a rule's button, and answering its questions."""

from django import forms
from django.http import HttpResponse

from campaign.core.access import PLAYING, Visit, seated
from campaign.core.forms.fields import CountField
from campaign.core.responses import submit, valid
from campaign.house_rules.actions import answers, pressing
from rules.house.questions import Answer
from rules.level_table import MOST_XP


class AnswerForm(forms.Form):
    option = forms.IntegerField(required=False)
    number = CountField(-MOST_XP, MOST_XP, required=False, label="The number")


@seated(PLAYING, "POST")
def press_rule(visit: Visit, name: str, who: str = "") -> HttpResponse:
    return submit(visit, pressing.press, name, who)


@seated(PLAYING, "POST")
def answer_rule(visit: Visit, key: str) -> HttpResponse:
    posted = visit.request.POST
    data = valid(AnswerForm(posted))
    value: Answer = data["option"] if data["number"] is None else data["number"]
    if "yes" in posted or "no" in posted:
        value = "yes" in posted
    elif "picking" in posted:
        value = list(dict.fromkeys(posted.getlist("pick")))
    return submit(visit, answers.answer, key, value)
