"""What listeners are told when someone is hurt."""

from dataclasses import dataclass

from campaign.core.events import Event
from campaign.tabletop.models import Creature
from rules.harm import Vitals


@dataclass(frozen=True)
class Blow:
    target: Creature
    # Nobody, for a fall, a blast, or damage that was typed.
    by: Creature | None
    dealt: int
    # What is left of it after any that the target ignores.
    damage: int
    before: Vitals
    after: Vitals

    @property
    def drops(self) -> bool:
        return self.before.hp > 0 >= self.after.hp

    @property
    def past_zero(self) -> int:
        return max(self.damage - max(self.before.hp, 0), 0)


# Damage of any kind has been taken and logged.
BLOW_LANDED = Event[[Blow]]()
# Someone who had hit points has none. There is no blow if it was by the GM's word.
DROPPED = Event[[Creature, Blow | None]]()
