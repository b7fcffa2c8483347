"""Giving orders, answering them, and carrying out those that need no answer."""

from typing import Any

from campaign.characters.party import find_character, own_character, own_living, runners_of
from campaign.core.act import Act
from campaign.core.comments import without_comments
from campaign.core.events import on
from campaign.core.registry import action
from campaign.house_rules.actions.pressing import play_button
from campaign.journeys.models import Expedition
from campaign.play.actions.clock import MORNING
from campaign.tabletop.models import Creature, Timer
from campaign.tabletop.timers import TIMER_DUE, Due, timers_of_kind
from campaign.town.models import Order
from campaign.town.orders import in_town, pastimes, standing_orders
from rules.refusal import Refusal

MOST_ORDERS = 10
REST, RULE, WORDS = Order.Kind.REST.value, Order.Kind.RULE.value, Order.Kind.WORDS.value


@action
def order_rest(act: Act, who: str) -> None:
    _give(act, Order(creature=_orderer(act, who), kind=REST, text="Rest"), in_place_of=RULE)


@action
def order_rule(act: Act, who: str, name: str) -> None:
    creature = _orderer(act, who)
    if (listed := pastimes(act, creature).get(name)) is None:
        raise Refusal(f"That house rule does not apply to {creature} now.")
    order = Order(creature=creature, kind=RULE, text=listed.rule.title[:80], rule=name)
    _give(act, order, in_place_of=REST)


@action
def order_in_words(act: Act, who: str, text: str, *, private: bool = False) -> None:
    _give(act, Order(creature=_orderer(act, who), kind=WORDS, text=text, private=private))


@action
def withdraw_order(act: Act, key: str) -> None:
    order = act.get(Order, key)
    own_character(act, act.by, order.creature.key)
    _log(act, "town.order_withdrawn", order, private=order.private, order=order.text)
    order.delete()


@action
def answer_order(
    act: Act, key: str, text: str = "", *, private: bool = False, called_off: bool = False
) -> None:
    """An answer settles an order in words. Rest and house rules stand, unless called off."""
    order = act.get(Order, key)
    shown = without_comments(text).strip()
    if not (shown or called_off):
        raise Refusal("Write an answer, or call the order off.")
    _log(
        act,
        "town.answer",
        order,
        private=private,
        gm={"text": text} if shown != text else None,
        # An open answer does not give away what was asked in private.
        order="" if order.private and not private else order.text,
        text=shown,
        called_off=called_off,
        key=key,
    )
    if called_off or order.needs_a_ruling:
        order.delete()


@on(TIMER_DUE, Due.DOWNTIME)
def carry_out_orders(act: Act, timer: Timer) -> None:
    """At the end, so that a hangover is still there when play goes on. The resting is done."""
    for order in standing_orders(act):
        if order.kind == REST:
            order.delete()
        elif order.kind == RULE:
            _play(act, order)


@on(MORNING)
def carry_out_a_days_orders(act: Act) -> None:
    """A day in town is time enough for a house rule. A rest waits for days in bed."""
    ordered = [order for order in standing_orders(act) if order.kind == RULE]
    if ordered and not timers_of_kind(act, Due.DOWNTIME):
        act.involve(act.only(Expedition))
        for order in ordered:
            if in_town(act) and order.rule in pastimes(act, order.creature):
                _play(act, order)


def _play(act: Act, order: Order) -> None:
    """One that no longer applies stays on the list, for the GM to rule on."""
    if listed := pastimes(act, order.creature).get(order.rule):
        order.delete()
        play_button(act, listed, order.creature)
    else:
        _log(act, "town.order_stuck", order, private=False, order=order.text)


def _orderer(act: Act, who: str) -> Creature:
    character = own_living(act, act.by, who)
    if not character.is_active or character.creature.is_dead:
        raise Refusal(f"{character} is not with the party.")
    if not (in_town(act) or act.by_gm):
        raise Refusal("Orders are for days in town, and the party is not there.")
    return character.creature


def _give(act: Act, order: Order, in_place_of: str = "") -> None:
    theirs = act.of(Order, creature=order.creature)
    said = order.kind, order.rule, order.text, order.private
    if said in [(each.kind, each.rule, each.text, each.private) for each in theirs]:
        return
    replaced = [each for each in theirs if each.kind == in_place_of]
    if len(theirs) - len(replaced) >= MOST_ORDERS:
        raise Refusal(f"{order.creature} has {MOST_ORDERS} orders waiting. Take one back first.")
    instead_of = [each.text for each in replaced]
    for each in replaced:
        each.delete()
    order.save()
    _log(act, "town.order", order, private=order.private, order=order.text, instead_of=instead_of)


def _log(act: Act, kind: str, about: Order, *, private: bool, **data: Any) -> None:
    creature = about.creature
    seats = runners_of(act, find_character(act, creature.key))
    act.log(kind, creature, public=not private, seats=seats, who=creature.name, **data)
