"""A flagon a day."""

from campaign.characters.party import own_creature
from campaign.core.access import PLAYING
from campaign.core.act import Act
from campaign.core.buttons import button
from campaign.play.actions.harm import report, restore
from campaign.play.nursing import interrupt
from campaign.tabletop.actions.conditions import afflict
from campaign.tabletop.health import Health
from rules import recovery
from rules.refusal import Refusal
from rules.time import TURN, next_morning


@button(PLAYING)
def drink_wine(act: Act, key: str) -> None:
    creature = own_creature(act, act.by, key)
    if objection := why_no_wine(Health(act, creature)):
        raise Refusal(objection)
    interrupt(act, Health(act, creature).nursing)
    rolled = recovery.wine(act.dice)
    creature.next_wine = next_morning(act.now)
    cure = restore(act, creature, rolled.total)
    if act.rules.wine_turns:
        afflict(act, creature, recovery.intoxication(act.rules), act.rules.wine_turns * TURN)
    report(act, "play.healing", "cures", [creature], [cure], source="Wine", rolled=rolled)


def why_no_wine(health: Health) -> str:
    creature, game = health.creature, health.records.game
    if not game.rules.wine:
        return "This campaign does not use the wine rule."
    if not health.is_conscious:
        return f"{creature} must be conscious to drink."
    if not health.can_recover:
        return f"Wine cannot help {creature} now."
    if creature.next_wine and creature.next_wine > game.now:
        return f"{creature} has had today's flagon."
    return ""
