"""The GM's word on how an NPC leaves a fight, or comes back to it."""

from collections.abc import Sequence

from campaign.core.act import Act
from campaign.core.registry import action
from campaign.play.actions.dying import kill
from campaign.play.blows import DROPPED
from campaign.tabletop.models import Creature
from campaign.tabletop.models.creature import FLED, SURRENDERED
from campaign.tabletop.telling import tell_of_each
from rules.harm import State
from rules.refusal import Refusal

SLAIN, OUT, FIGHTING = "slain", "out", "fighting"
FATES = (SLAIN, OUT, FLED, SURRENDERED, FIGHTING)


@action
def set_fate(act: Act, keys: Sequence[str], fate: str) -> None:
    creatures = [act.get(Creature, key) for key in keys]
    hale = [creature for creature in creatures if creature.hp > 0]
    for creature in creatures:
        if creature.is_pc:
            raise Refusal(f"{creature} is a PC, and follows the rules for 0 HP.")
        _meet(creature, fate)
    # A death announces itself.
    if fate != SLAIN:
        tell_of_each(act, "play.fate", creatures, fate=fate)
    for creature in hale if fate in (SLAIN, OUT) else ():
        DROPPED.announce(act, creature, None)


def _meet(creature: Creature, fate: str) -> None:
    if creature.is_dead and fate not in (OUT, FIGHTING):
        raise Refusal(f"{creature} is already dead.")
    creature.quit = fate if fate in (FLED, SURRENDERED) else ""
    if fate == SLAIN:
        creature.hp = 0
        kill(creature, "Slain")
    elif fate == OUT:
        creature.hp, creature.state = 0, State.DOWN.value
    elif fate == FIGHTING:
        creature.hp, creature.state = max(creature.hp, 1), State.UP.value
    creature.save()
