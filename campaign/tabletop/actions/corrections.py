"""Keeping hit points and state in step when the GM sets them by hand."""

from campaign.core.act import Act
from campaign.core.actions.corrections import on_correction
from campaign.tabletop.models import Creature
from rules.harm import MOST_HP, State
from rules.refusal import Refusal
from rules.wounds import wakes_unhealed


@on_correction(Creature)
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
