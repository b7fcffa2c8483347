"""The dying clock, death saves, and death."""

from campaign.characters.party import character_of
from campaign.core.access import GM
from campaign.core.act import Act
from campaign.core.buttons import button
from campaign.core.events import on
from campaign.core.registry import Phase, action, step
from campaign.play.blows import DIED
from campaign.play.rolls import (
    DEATH_SAVE,
    ROLL_CALLED,
    ROLL_OVERRULED,
    Outcome,
    ask_to_save_from_death,
)
from campaign.tabletop.actions.wounds import stop_bleeding
from campaign.tabletop.health import Health
from campaign.tabletop.models import Creature, Prompt, Timer
from campaign.tabletop.prompts import Waiting, open_prompt, prompts_on, still_open, subject
from campaign.tabletop.telling import tell_of
from campaign.tabletop.timers import (
    NIGHTS,
    TIMER_DUE,
    Due,
    cancel_timers,
    start_timer,
    timers_of_kind,
    timers_on,
)
from rules import dying
from rules.harm import State
from rules.refusal import Refusal

FAILED_SAVE = "Failed a death save"


@action
def mark_dead(act: Act, key: str, cause: str, *, body_destroyed: bool = False) -> None:
    creature = act.get(Creature, key)
    if creature.is_dead:
        raise Refusal(f"{creature} is already dead.")
    kill(creature, cause, body_destroyed=body_destroyed)


@button(GM)
def let_die(act: Act, key: str) -> None:
    prompt = still_open(act, key, Waiting.LAST_MOMENT)
    prompt.delete()
    kill(subject(prompt), prompt.data["cause"])


def kill(creature: Creature, cause: str, *, body_destroyed: bool = False) -> None:
    creature.state = State.DEAD.value
    creature.cause_of_death, creature.body_destroyed = cause, body_destroyed
    creature.save()


@on(TIMER_DUE, Due.DEATH_SAVE)
def ask_for_death_save(act: Act, timer: Timer) -> None:
    creature = timer.creature
    if not Health(act, creature).care:
        ask_to_save_from_death(creature)
        act.log("play.asked", creature, names=[creature.name], label=DEATH_SAVE.label, modifier=0)


@on(TIMER_DUE, Due.DEADLINE, Due.BLEEDING)
def stop_at_the_last_moment(act: Act, timer: Timer) -> None:
    creature = timer.creature
    if not prompts_on(act, creature, Waiting.LAST_MOMENT):
        cause = timer.wound.name if timer.wound else "Left dying too long"
        open_prompt(Waiting.LAST_MOMENT, creature, holds_clock=True, gm_only=True, cause=cause)
        act.log("play.last_moment", creature, public=False, who=creature.name)


@on(ROLL_CALLED, DEATH_SAVE.stakes.kind)
def die_on_a_failure(act: Act, outcome: Outcome) -> None:
    if not outcome.succeeded and outcome.creature.is_dying:
        kill(outcome.creature, FAILED_SAVE)


@on(ROLL_OVERRULED, DEATH_SAVE.stakes.kind)
def reverse_death_save(act: Act, outcome: Outcome) -> None:
    creature = outcome.creature
    if _is_from_an_earlier_drop(outcome):
        raise Refusal(
            f"That save is from an earlier drop, which {creature} came through. "
            "Use Mark dead, or undo back to it."
        )
    if outcome.succeeded and creature.is_dead and creature.cause_of_death == FAILED_SAVE:
        creature.state = State.DYING.value
        creature.save()
    die_on_a_failure(act, outcome)


def _is_from_an_earlier_drop(outcome: Outcome) -> bool:
    creature = outcome.creature
    if not (creature.is_dying or creature.is_dead):
        return True
    if "drop" in outcome.terms:
        return bool(outcome.terms["drop"] != creature.drops)
    # A save from before drops were counted has only its time to go by.
    return creature.drops > 0 or outcome.rolled_at < (creature.dropped_at or 0)


@step(Phase.CONSEQUENCES)
def settle_life_and_death(act: Act) -> None:
    for creature in act.all(Creature):
        if creature.is_dead != (creature.died_at is not None):
            (_mourn if creature.is_dead else _return_to_life)(act, creature)
            if creature.is_dead:
                DIED.announce(act, creature)
        if creature.is_dying:
            _keep_dying_clock(act, creature)


@step(Phase.CONSEQUENCES)
def withdraw_what_is_moot(act: Act) -> None:
    for timer in timers_of_kind(act, Due.DEATH_SAVE, Due.DEADLINE):
        if not timer.creature.is_dying:
            timer.delete()
    for prompt in act.all(Prompt):
        if prompt.creature and _is_moot(prompt, Health(act, prompt.creature)):
            prompt.delete()


def _is_moot(prompt: Prompt, health: Health) -> bool:
    creature = health.creature
    if prompt.kind == Waiting.LAST_MOMENT:
        return not (health.is_bleeding or (creature.is_dying and not health.care))
    stakes = prompt.data.get("ask", prompt.data).get("stakes", {})
    is_death_save = stakes.get("kind") == DEATH_SAVE.stakes.kind
    return is_death_save and not creature.is_dying


def _keep_dying_clock(act: Act, creature: Creature) -> None:
    if creature.dropped_at is None:
        creature.dropped_at, creature.rounds_tended = act.now, 0
        creature.drops += 1
        creature.save()
    save = dying.next_death_save(creature.dropped_at, act.now, act.rules)
    if save and not timers_on(act, creature, Due.DEATH_SAVE):
        start_timer(act, Due.DEATH_SAVE, "Next death save", save - act.now, creature=creature)

    deadline = dying.deadline(creature.dropped_at + creature.rounds_tended, act.rules)
    if Health(act, creature).care:
        cancel_timers(act, creature, Due.DEADLINE)
    elif deadline and not (
        timers_on(act, creature, Due.DEADLINE) or prompts_on(act, creature, Waiting.LAST_MOMENT)
    ):
        start_timer(act, Due.DEADLINE, "Death", deadline - act.now, creature=creature)


def _mourn(act: Act, creature: Creature) -> None:
    creature.died_at = act.now
    creature.save()
    stop_bleeding(act, creature)
    cancel_timers(act, creature, *NIGHTS, Due.BREATHER)
    if not (character := character_of(act, creature)):
        tell_of(act, "play.slain", creature)
        return
    avenger = None
    if creature.is_pc and act.rules.revenge_scores and character.player_id:
        avenger = character.revenge_for = act.seats[character.player_id]
        character.save()
    act.log(
        "play.death",
        creature,
        who=creature.name,
        cause=creature.cause_of_death,
        avenger=avenger.name if avenger else "",
    )


def _return_to_life(act: Act, creature: Creature) -> None:
    creature.died_at, creature.cause_of_death, creature.body_destroyed = None, "", False
    creature.save()
    if character := character_of(act, creature):
        character.revenge_for = None
        character.save()
    tell_of(act, "play.alive", creature)
