"""Keeping a creature's numbers and timers in step with what the GM sets by hand."""

from campaign.core.act import Act
from campaign.core.actions.corrections import CORRECTING
from campaign.core.events import on
from campaign.tabletop.models import Condition, Creature, Timer, Wound
from campaign.tabletop.timers import Due
from rules.harm import MOST_HP, State
from rules.refusal import Refusal
from rules.wounds import wakes_unhealed


@on(CORRECTING, Creature)
def fit_hit_points(act: Act, creature: Creature, changed: set[str]) -> None:
    """HP that was typed must fit, and HP that was left alone is made to."""
    least, most, why = _range_of(act, creature)
    if least <= creature.hp <= most or not changed & {"hp", "max_hp", "state"}:
        return
    if "hp" in changed:
        too_many = creature.hp > creature.max_hp
        raise Refusal(
            f"{creature} has at most {creature.max_hp:,} HP. Raise the maximum too."
            if too_many
            else why
        )
    creature.hp = min(max(creature.hp, least), most)


@on(CORRECTING, Wound)
def rename_its_recovery(act: Act, wound: Wound, changed: set[str]) -> None:
    _rename([t for t in act.of(Timer, wound=wound) if t.kind == Due.RECOVERY], wound.name)


@on(CORRECTING, Condition)
def rename_its_countdown(act: Act, condition: Condition, changed: set[str]) -> None:
    _rename(act.of(Timer, condition=condition), condition.name)


def _rename(timers: list[Timer], name: str) -> None:
    for timer in timers:
        timer.label = name
        timer.save()


def _range_of(act: Act, creature: Creature) -> tuple[int, int, str]:
    match creature.state:
        case State.UP:
            least = 0 if creature.is_pc and wakes_unhealed(act.rules) else 1
            return least, creature.max_hp, f"{creature} needs at least {least} HP to be up."
        case State.DOWN:
            return 0, 0, f"{creature} is not dying, and so is unconscious at exactly 0 HP."
        case State.DYING:
            return -MOST_HP, 0, f"{creature} cannot be dying with more than 0 HP."
    return -MOST_HP, creature.max_hp, ""
