from django.http import HttpResponse

from campaign.characters.party import own_character
from campaign.core.access import GM, PLAYING, Visit, seated
from campaign.core.log import entry_html
from campaign.core.models import Entry
from campaign.core.responses import do, form_page, page, posted, sent, show, valid
from campaign.town.actions import orders as actions
from campaign.town.forms import AnswerForm, OrderForm
from campaign.town.models import Order
from campaign.town.orders import agenda, pastimes

ANSWERS_SHOWN = 3


@seated(PLAYING, "GET", "POST")
def orders(visit: Visit, key: str) -> HttpResponse:
    """It stays open, since one order is often followed by another."""

    def give(form: OrderForm) -> HttpResponse:
        do(visit, actions.order_in_words, key, **form.cleaned_data)
        return show(visit.url("orders", key))

    records = visit.records
    creature = own_character(records, visit.seat, key).creature
    theirs = records.of(Order, creature=creature)
    ordered = {order.rule for order in theirs}
    lines = Entry.objects.visible_to(visit.seat).filter(kind="town.answer", undone=False)
    answers = lines.filter(about=creature.key).order_by("-pk")[:ANSWERS_SHOWN]
    return form_page(
        visit,
        OrderForm(posted(visit)),
        "town/orders.html",
        give,
        who=creature,
        orders=theirs,
        rests=any(order.kind == Order.Kind.REST for order in theirs),
        pastimes=[
            each for name, each in pastimes(records, creature).items() if name not in ordered
        ],
        answers=[entry_html(entry, for_gm=visit.seat.is_gm) for entry in answers],
    )


@seated(PLAYING, "POST")
def order_pastime(visit: Visit, key: str) -> HttpResponse:
    if rule := sent(visit, "rule"):
        do(visit, actions.order_rule, key, rule)
    else:
        do(visit, actions.order_rest, key)
    return show(visit.url("orders", key))


@seated(PLAYING, "POST")
def withdraw_order(visit: Visit, who: str, key: str) -> HttpResponse:
    do(visit, actions.withdraw_order, key)
    return show(visit.url("orders", who))


@seated(GM, "GET", "POST")
def answer_order(visit: Visit, key: str) -> HttpResponse:
    """Only the order's own row is drawn again, so the rest of the dialog keeps what was typed."""
    if visit.request.method == "POST":
        do(visit, actions.answer_order, key, **valid(AnswerForm(visit.request.POST)))
        return show(visit.url("answer_order", key))
    order = next((each for each in visit.records.all(Order) if each.key == key), None)
    lines = visit.campaign.entries.filter(kind="town.answer", undone=False, data__key=key)
    answers = [entry_html(entry, for_gm=True) for entry in lines.order_by("pk")]
    return page(visit, "town/order.html", order=order, answers=answers)


@seated(GM, "GET")
def all_orders(visit: Visit) -> HttpResponse:
    return page(visit, "town/all_orders.html", agenda=agenda(visit.records))
