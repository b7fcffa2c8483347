"""A night's rest."""

from campaign.characters.holders import tell
from campaign.characters.party import character_of
from campaign.characters.spell_book import regain
from campaign.characters.split_party import together
from campaign.core.act import Act
from campaign.core.events import Poll, on
from campaign.core.registry import action
from campaign.play.actions.clock import head_on, refuse_while_stopped
from campaign.play.actions.harm import Change, report, restore
from campaign.tabletop.health import Health
from campaign.tabletop.models import Creature, Timer
from campaign.tabletop.timers import NIGHTS, TIMER_DUE, Due, start_timer
from rules import recovery
from rules.time import NIGHTS_REST

# Whether a listener sees to this creature's overnight healing, in place of the usual rule.
HEALS_OTHERWISE = Poll[[Creature], bool]()


@action
def rest(
    act: Act, *, safe: bool = True, until_morning: bool = True, apart: str | None = None
) -> None:
    """With `apart`, only that group of a split party rests."""
    refuse_while_stopped(act)
    span = recovery.end_of_night(act.now) - act.now if until_morning else NIGHTS_REST
    group = [] if apart is None else [each.creature for each in together(act, apart)]
    names = [creature.name for creature in group]
    act.log("play.rest", *group, names=names, safe=safe, span=span, until=head_on(act, span))
    bed_down(act, safe=safe, apart=apart)


def bed_down(act: Act, *, safe: bool, apart: str | None = None) -> None:
    act.involve(*act.all(Creature))
    for creature in act.all(Creature):
        if not creature.is_dead and apart in (None, creature.apart):
            kind = Due.REST if safe else Due.CAMP
            start_timer(act, kind, "Resting", NIGHTS_REST, creature=creature)


@on(TIMER_DUE, *NIGHTS)
def wake_rested(act: Act, timer: Timer) -> None:
    creature = timer.creature
    if not Health(act, creature).can_recover:
        return
    if timer.kind == Due.REST and (cure := sleep_safely(act, creature))["healed"]:
        report(act, "play.healing", "cures", [creature], [cure], source="Rest")
    if (character := character_of(act, creature)) and (count := regain(act, character)):
        tell(act, character, "characters.regained", count=count)


def sleep_safely(act: Act, creature: Creature) -> Change:
    if recovery.safe_rest_resets_wound_rolls(act.rules):
        creature.wound_rolls = 0
    creature.first_aids = 0
    missing = 0 if HEALS_OTHERWISE.first(act, creature) else creature.max_hp - creature.hp
    return restore(act, creature, recovery.safe_rest_healing(missing, act.rules))
