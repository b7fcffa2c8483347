from django.http import HttpResponse

from campaign.core.access import GM, Visit, seated
from campaign.core.responses import do, form_page, page, posted, submit
from campaign.tabletop import forms
from campaign.tabletop.actions import conditions, timers, wounds
from campaign.tabletop.models import Condition, Creature, Timer, Wound
from campaign.tabletop.timers import Due
from rules.effects import CONDITIONS


@seated(GM, "GET", "POST")
def add_condition(visit: Visit) -> HttpResponse:
    def add(form: forms.ConditionForm) -> None:
        who, span = form.cleaned_data["who"], form.cleaned_data["span"]
        do(visit, conditions.add_condition, who, form.effect, form.hindrance, span)

    living = [each for each in visit.records.all(Creature) if not (each.is_dead or each.offstage)]
    picked = {"who": visit.request.GET.getlist("who")}
    form = forms.ConditionForm(posted(visit), living, initial=picked)
    return form_page(visit, form, "tabletop/add_condition.html", add, stock=CONDITIONS)


@seated(GM, "GET", "POST")
def condition(visit: Visit, key: str) -> HttpResponse:
    if visit.request.method == "POST":
        return submit(visit, conditions.end_condition, key)
    row = visit.records.get(Condition, key)
    running = visit.records.of(Timer, condition=row)
    return page(visit, "tabletop/ailment.html", row=row, kind="condition", timers=running)


@seated(GM, "GET", "POST")
def add_wound(visit: Visit, key: str) -> HttpResponse:
    def add(form: forms.WoundForm) -> None:
        do(visit, wounds.add_wound, key, **form.cleaned_data)

    creature = visit.records.get(Creature, key)
    form = forms.WoundForm(posted(visit))
    return form_page(visit, form, "tabletop/add_wound.html", add, creature=creature)


@seated(GM, "GET", "POST")
def wound(visit: Visit, key: str) -> HttpResponse:
    if visit.request.method == "POST":
        return submit(visit, wounds.heal_wound, key)
    row = visit.records.get(Wound, key)
    running = visit.records.of(Timer, wound=row)
    return page(visit, "tabletop/ailment.html", row=row, kind="wound", timers=running)


@seated(GM, "GET", "POST")
def add_timer(visit: Visit) -> HttpResponse:
    def add(form: forms.TimerForm) -> None:
        do(visit, timers.add_timer, **form.cleaned_data)

    return form_page(visit, forms.TimerForm(posted(visit)), "tabletop/add_timer.html", add)


@seated(GM, "GET", "POST")
def timer(visit: Visit, key: str) -> HttpResponse:
    def change(form: forms.TimeLeftForm) -> None:
        if form.changes:
            do(visit, timers.change_timer, key, **form.changes)

    row = visit.records.get(Timer, key)
    initial = {"span": row.due - visit.records.game.now, "secret": row.secret}
    form = forms.TimeLeftForm(posted(visit), initial=initial | {"every": row.every or None})
    if not row.can_repeat:
        del form.fields["every"]
    if row.kind in (Due.FACTION, Due.RULE):
        del form.fields["secret"]
    form.remember_initial()
    own = row.kind in (Due.CUSTOM, Due.LIGHT, Due.RULE)
    return form_page(visit, form, "tabletop/timer.html", change, timer=row, removable=own)
