from campaign.core.act import Act
from campaign.core.events import on
from campaign.core.registry import action
from campaign.tabletop.actions.conditions import wake_if_due
from campaign.tabletop.health import Health
from campaign.tabletop.models import Creature, Timer, Wound
from campaign.tabletop.telling import tell_of
from campaign.tabletop.timers import TIMER_DUE, Due, cancel_timers, start_timer
from rules.wounds import usual_wound


@action
def add_wound(
    act: Act,
    key: str,
    result: str,
    location: str,
    span: int | None,
    name: str = "",
    penalty: int | None = None,
) -> None:
    """A wound from before, so a fatal one counts as treated."""
    creature = act.get(Creature, key)
    usual = usual_wound(result, location)
    penalty = usual.penalty if penalty is None else penalty
    wound = inflict(
        act, creature, name or usual.name, span, penalty=penalty, incapacitates=usual.incapacitates
    )
    tell_of(act, "tabletop.wound_added", creature, name=wound.name, span=span)


@action
def heal_wound(act: Act, key: str) -> None:
    _mend(act, act.get(Wound, key))


@on(TIMER_DUE, Due.RECOVERY)
def recover(act: Act, timer: Timer) -> None:
    _mend(act, timer.wound)


def inflict(
    act: Act,
    creature: Creature,
    name: str,
    span: int | None,
    *,
    penalty: int = 0,
    incapacitates: bool = False,
) -> Wound:
    wound = Wound(creature=creature, name=name, penalty=penalty, incapacitates=incapacitates)
    wound.save()
    if span is not None:
        start_timer(act, Due.RECOVERY, wound.name, span, creature=creature, wound=wound)
    return wound


def stop_bleeding(act: Act, creature: Creature) -> bool:
    """Stops every Fatal Wound's countdown, and not its weeks. Says whether there was any."""
    untreated = [wound for wound in Health(act, creature).wounds if wound.untreated]
    for wound in untreated:
        wound.untreated = False
        wound.save()
    if untreated:
        cancel_timers(act, creature, Due.BLEEDING)
    for wound in untreated:
        # It was nothing but its countdown.
        if not (wound.penalty or wound.incapacitates or act.of(Timer, wound=wound)):
            wound.delete()
    return bool(untreated)


def _mend(act: Act, wound: Wound) -> None:
    creature = wound.creature
    wound.discard(act)
    tell_of(act, "tabletop.wound_healed", creature, public=not creature.is_dead, name=wound.name)
    if wound.untreated:
        wake_if_due(act, creature)
