"""After a fight: the offer of a turn's rest."""

from campaign.core.access import GM
from campaign.core.act import Act
from campaign.core.buttons import button
from campaign.core.events import Event, on
from campaign.core.registry import Phase, step
from campaign.fights.sides import fight_of
from campaign.play.actions.clock import CLOCK_SHIFTED, head_on, refuse_while_stopped
from campaign.play.actions.harm import cure
from campaign.play.offers import needs_help
from campaign.tabletop.health import Health
from campaign.tabletop.models import Creature, Timer
from campaign.tabletop.prompts import Waiting, open_prompt, prompts_of_kind, still_open
from campaign.tabletop.timers import TIMER_DUE, Due, start_timer, timers_of_kind
from rules import recovery
from rules.harm import State
from rules.time import HOUR, TURN

# How long the offer of a rest stands.
AFTERMATH_LASTS = HOUR
# The party sits down for a turn after a fight.
BREATHER_BEGUN = Event[[]]()


def offer_rest(act: Act, party: list[Creature]) -> None:
    alive = [each for each in party if not each.is_dead]
    rests = act.rules.rest_after_combat
    lost = {c.key: c.lost_in_fight for c in alive if rests and c.lost_in_fight and c.hp < c.max_hp}
    if lost or any(needs_help(Health(act, each)) for each in alive):
        keys = [each.key for each in alive]
        open_prompt(Waiting.AFTERMATH, None, gm_only=True, lost=lost, party=keys, ended=act.now)


def gains_by_rest(health: Health) -> bool:
    """Whoever the Table of Wounds has put out needs magic, first aid or a whole night."""
    knocked_out = health.records.rules.zero_hp == "wounds" and health.creature.state == State.DOWN
    return health.can_recover and not (knocked_out and health.creature.is_pc)


@button(GM)
def take_breather(act: Act, key: str) -> None:
    """A turn passes. Whoever is tending a friend meanwhile does not rest."""
    prompt = still_open(act, key, Waiting.AFTERMATH)
    refuse_while_stopped(act)
    prompt.delete()
    act.log("fights.breather", until=head_on(act, TURN))
    for creature in act.all(Creature):
        lost = prompt.data["lost"].get(creature.key)
        if lost and not creature.is_dead and not Health(act, creature).nursing:
            start_timer(act, Due.BREATHER, "Resting", TURN, creature=creature, data={"lost": lost})
    BREATHER_BEGUN.announce(act)


@on(TIMER_DUE, Due.BREATHER)
def catch_breath(act: Act, timer: Timer) -> None:
    if gains_by_rest(Health(act, timer.creature)):
        rolled = recovery.rest_after_combat(act.dice, timer.creature.name, timer.data["lost"])
        cure(act, [timer.creature], rolled, "Rest")


@step(Phase.CONSEQUENCES)
def withdraw_the_offer_of_rest(act: Act) -> None:
    """It lapses with time and with the next fight, and is only ever to the living."""
    for prompt in prompts_of_kind(act, Waiting.AFTERMATH):
        data = prompt.data
        party = [c for c in act.all(Creature) if c.key in data["party"] and not c.is_dead]
        free = [each.key for each in party if not _is_in_a_fight(act, each)]
        if not free or abs(act.now - data["ended"]) > AFTERMATH_LASTS:
            prompt.delete()
        elif len(free) < len(data["party"]):
            lost = {key: hp for key, hp in data["lost"].items() if key in free}
            prompt.data = data | {"party": free, "lost": lost}
            prompt.save()
    for timer in timers_of_kind(act, Due.BREATHER):
        if _is_in_a_fight(act, timer.creature):
            timer.delete()


@on(CLOCK_SHIFTED)
def keep_the_offer_open(act: Act, by: int) -> None:
    for prompt in prompts_of_kind(act, Waiting.AFTERMATH):
        prompt.data = prompt.data | {"ended": prompt.data["ended"] + by}
        prompt.save()


def _is_in_a_fight(act: Act, creature: Creature) -> bool:
    if fight := fight_of(act, creature.apart):
        act.involve(fight)
    return fight is not None
