from collections.abc import Sequence

from campaign.core.act import Act
from campaign.core.registry import action
from campaign.play.actions.dying import kill
from campaign.play.actions.harm import hurt
from campaign.tabletop.models import Creature
from campaign.tabletop.telling import tell_of
from rules import falling
from rules.expressions import Rolled
from rules.refusal import Refusal


@action
def fall(act: Act, keys: Sequence[str], feet: int, typed: tuple[int, int] | None = None) -> None:
    """`typed` is the total of real dice, and how many of them showed a 6."""
    for creature in [act.get(Creature, key) for key in keys]:
        if creature.is_dead:
            raise Refusal(f"{creature} is dead.")
        if typed:
            landing = falling.typed_fall(feet, *typed, act.rules)
        else:
            landing = falling.roll_fall(feet, act.dice, act.rules, creature.name)
        _land(act, creature, feet, landing)


def _land(act: Act, creature: Creature, feet: int, landing: falling.Fall) -> None:
    if landing.kills:
        tell_of(act, "play.impact", creature, feet=feet, dice=landing.dice)
        kill(creature, f"Fell {feet} feet")
        return
    rolled = Rolled(f"{falling.dice_for(feet)}d6", landing.dice, landing.damage)
    hurt(act, [creature], rolled, f"A fall of {feet} feet", spares=landing.spares)
