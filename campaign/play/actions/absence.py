"""Nothing waits on, or counts down for, someone who has died or left the party."""

from typing import Any

from campaign.characters.party import has_left
from campaign.core.act import Act
from campaign.core.registry import Phase, step
from campaign.tabletop.models import Condition, Creature, Prompt, Timer, Wound
from campaign.tabletop.timers import Due

SPELLS = (Due.CUSTOM, Due.MISSILES)
# A body on the bench still mends, and a dead one waits in case it lives again.
AILMENTS = (Due.RECOVERY, Due.CONDITION)


@step(Phase.CONSEQUENCES)
def withdraw_from_the_absent(act: Act) -> None:
    """What could kill someone on the bench is still asked."""
    for prompt in act.all(Prompt):
        who = prompt.creature
        if who and (who.is_dead or (has_left(act, who) and not prompt.holds_clock)):
            prompt.delete()
    for timer in act.all(Timer):
        if not (who := timer.creature):
            continue
        if who.is_dead and timer.kind in (*SPELLS, *AILMENTS):
            _suspend(timer)
        elif timer.kind in (*SPELLS, Due.BREATHER) and has_left(act, who):
            timer.delete()


@step(Phase.CONSEQUENCES)
def resume_for_the_living(act: Act) -> None:
    for creature in act.all(Creature):
        if creature.suspended and not creature.is_dead:
            for kept in creature.suspended:
                _resume(act, creature, kept)
            creature.suspended = []
            creature.save()


def _suspend(timer: Timer) -> None:
    creature, ailment = timer.creature, timer.wound or timer.condition
    kept = {name: getattr(timer, name) for name in ("kind", "label", "started", "due", "secret")}
    creature.suspended = [*creature.suspended, kept | {"ailment": ailment.key if ailment else ""}]
    creature.save()
    timer.delete()


def _resume(act: Act, creature: Creature, kept: dict[str, Any]) -> None:
    """One that ran out meanwhile is due at once, unless its wound or condition has gone."""
    fields = dict(kept)
    key = fields.pop("ailment")
    wound = next((w for w in act.of(Wound, creature=creature) if w.key == key), None)
    condition = next((c for c in act.of(Condition, creature=creature) if c.key == key), None)
    if wound or condition or not key:
        Timer(creature=creature, wound=wound, condition=condition, **fields).save()
