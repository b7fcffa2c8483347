from collections.abc import Sequence

from campaign.core.act import Act
from campaign.core.events import on
from campaign.core.registry import action
from campaign.tabletop.health import Health
from campaign.tabletop.models import Condition, Creature, Timer
from campaign.tabletop.telling import tell_of, tell_of_each
from campaign.tabletop.timers import TIMER_DUE, Due, start_timer
from rules.effects import MODIFIED, OTHERS, Effect
from rules.harm import State
from rules.wounds import wakes_unhealed


@action
def add_condition(
    act: Act, keys: Sequence[str], effect: Effect, leaves: str = "", span: int | None = None
) -> None:
    creatures = [act.get(Creature, key) for key in keys]
    for creature in creatures:
        afflict(act, creature, effect, span, leaves=leaves)
    tell_of_each(act, "tabletop.condition", creatures, name=effect.name, span=span)


@action
def end_condition(act: Act, key: str) -> None:
    _end(act, act.get(Condition, key))


@on(TIMER_DUE, Due.CONDITION)
def wear_off(act: Act, timer: Timer) -> None:
    _end(act, timer.condition)


def afflict(
    act: Act,
    creature: Creature,
    effect: Effect,
    span: int | None,
    *,
    leaves: str = "",
    from_wound: bool = False,
) -> Condition:
    numbers = {what: getattr(effect, what) for what in MODIFIED}
    numbers["others"] = {what: by for what in OTHERS if (by := getattr(effect, what))}
    condition = Condition(
        creature=creature, name=effect.name, leaves=leaves, from_wound=from_wound, **numbers
    )
    condition.save()
    if span is not None:
        start_timer(act, Due.CONDITION, effect.name, span, creature=creature, condition=condition)
    return condition


def wake_if_due(act: Act, creature: Creature) -> None:
    """The finer option: once a wound's rounds end, or it is treated, they wake even at 0 HP."""
    health = Health(act, creature)
    still_out = (
        health.is_bleeding
        or any(condition.from_wound for condition in health.conditions)
        or health.awaits_its_fate
    )
    if wakes_unhealed(act.rules) and creature.state == State.DOWN and not still_out:
        creature.state = State.UP.value
        creature.save()
        tell_of(act, "tabletop.wakes", creature)


def _end(act: Act, condition: Condition) -> None:
    creature = condition.creature
    condition.discard(act)
    tell_of(
        act, "tabletop.condition_ended", creature, public=not creature.is_dead, name=condition.name
    )
    if condition.from_wound:
        wake_if_due(act, creature)
