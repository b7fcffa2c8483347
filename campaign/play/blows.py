"""What listeners are told when someone is hurt."""

from dataclasses import dataclass

from campaign.core.codec import stored_as
from campaign.core.events import Event, Poll, StandIn
from campaign.tabletop.models import Creature
from rules.attacks import Wounding
from rules.expressions import Rolled
from rules.harm import Vitals
from rules.monsters import Attack
from rules.sums import Modifier


@stored_as("target wounding by way weapon item natural attack rolled changes stopped needed")
@dataclass(frozen=True)
class Hit:
    """An attack that has hit, and has yet to do its damage. It names creatures by their keys."""

    # Nobody, for an attack on a foe that only the GM's paper knows.
    target: str
    wounding: Wounding
    by: str = ""
    way: str = ""
    weapon: str = ""
    item: str = ""
    # The attacker's d20, if one was thrown.
    natural: int = 0
    # A monster's, which may do more than damage.
    attack: Attack | None = None
    rolled: Rolled | None = None
    # Added to the damage last of all.
    changes: tuple[Modifier, ...] = ()
    stopped: bool = False
    # The face that the d20 needed.
    needed: int = 0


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
    hit: Hit | None = None

    @property
    def drops(self) -> bool:
        return self.before.hp > 0 >= self.after.hp

    @property
    def past_zero(self) -> int:
        return max(self.damage - self.before.hp, 0)


# An attack is about to be rolled. What helps the attacker's "attack" or the target's "defense",
# where that one does not throw the die?
AIMING = Poll[[Hit, str], tuple[Modifier, ...]]()
# A listener may take a hit over. It then calls `land`, at once or when someone has answered.
HITTING = Poll[[Hit], StandIn]()
# A hit is about to do so much damage. If a listener stands in, it does none.
WARDING = Poll[[Creature, Hit, int], StandIn]()
# A hit has done its damage, if it had any to do.
HIT_LANDED = Event[[Hit]]()
# A blow leaves someone with no HP. If a listener stands in, they are unconscious and no more.
AT_ZERO = Poll[[Blow], StandIn]()
# Damage of any kind has been taken and logged.
BLOW_LANDED = Event[[Blow]]()
# Someone who had hit points has none. There is no blow if it was by the GM's word.
DROPPED = Event[[Creature, Blow | None]]()
DIED = Event[[Creature]]()
# Someone has been healed by so much, and whether by magic. A night's rest is not announced.
HEALED = Event[[Creature, int, bool]]()
