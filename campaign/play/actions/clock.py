"""The one clock. It goes from each due event to the next, and waits when a life is at stake."""

from campaign.core.act import Act
from campaign.core.registry import Phase, action, step
from campaign.play.actions.harm import restore
from campaign.play.rolls import call_pending
from campaign.sessions.models import PlaySession
from campaign.tabletop.health import Health
from campaign.tabletop.models import Creature, Prompt, Timer
from campaign.tabletop.prompts import Waiting
from campaign.tabletop.timers import NIGHTS
from rules import recovery
from rules.refusal import Refusal
from rules.time import DAY, LAST_DAY, next_morning

END_OF_TIME = LAST_DAY * DAY


@action
def pass_time(act: Act, span: int) -> None:
    act.log("play.time", span=span, until=head_on(act, span))


@action
def stop_clock(act: Act) -> None:
    """Give up the time that was left to pass."""
    if act.game.heading_for is None:
        raise Refusal("No time is waiting to pass.")
    act.log("play.clock_stopped", left=act.game.heading_for - act.now)
    act.reach = act.game.heading_for  # Any rest that an undo brought back would have ended here.
    act.game.heading_for = None
    act.game.save()
    for timer in act.all(Timer):
        if timer.kind in NIGHTS:
            timer.delete()


@action
def set_clock(act: Act, now: int | None = None, session_number: int | None = None) -> None:
    """For moving over from paper. No time passes: every timer keeps the time that it had left."""
    game = act.game
    if now is not None:
        _shift_everything(act, now - act.now)
    if session_number is not None:
        game.session_number = session_number
        if game.session_key:
            session = act.get(PlaySession, game.session_key)
            session.number = session_number
            session.save()
    game.save()
    act.log("play.clock_set", now=game.now, session=game.session_number)


def refuse_while_stopped(act: Act) -> None:
    if act.game.heading_for is not None:
        raise Refusal("The clock is stopped. Answer what it is waiting for, or stay here, first.")


def head_on(act: Act, span: int) -> int:
    game = act.game
    until: int = (game.heading_for or act.now) + span
    if until >= END_OF_TIME:
        raise Refusal(f"The calendar ends on day {LAST_DAY:,}.")
    game.heading_for = until
    game.save()
    return until


@step(Phase.CLOCK)
def run_clock(act: Act) -> None:
    game = act.game
    if game.heading_for is None:
        return
    prompts = act.all(Prompt)
    if holding := [prompt for prompt in prompts if prompt.holds_clock]:
        # This change would have let the clock run on, but for these.
        act.involve(*holding if act.capture.writes else ())
    elif undecided := next((p for p in prompts if p.kind == Waiting.PENDING), None):
        call_pending(act, undecided)
    else:
        _advance(act, game.heading_for)


def _advance(act: Act, until: int) -> None:
    morning = next_morning(act.now)
    mending = _mending(act)
    stops = [until, *(timer.due for timer in act.all(Timer)), *([morning] if mending else [])]
    act.game.now = min(stops)
    if act.now == until:
        act.game.heading_for = None
    act.game.save()
    if act.now >= morning and recovery.heals_each_morning(act.rules):
        # Someone whole today might have been hurt, were an earlier healing undone.
        act.involve(*act.all(Creature))
    if act.now == morning and mending:
        rolled = recovery.morning_healing(act.dice, act.rules)
        cures = [restore(act, creature, rolled.total) for creature in mending]
        act.log("play.healing", *mending, source="Morning", rolled=rolled, cures=cures)


def _mending(act: Act) -> list[Creature]:
    if not recovery.heals_each_morning(act.rules):
        return []
    return [c for c in act.all(Creature) if c.hp < c.max_hp and Health(act, c).can_recover]


def _shift_everything(act: Act, by: int) -> None:
    act.reach = END_OF_TIME  # Any timer that an undo brought back would have been shifted too.
    act.game.now += by
    if act.game.heading_for is not None:
        act.game.heading_for += by
    for timer in act.all(Timer):
        timer.started += by
        timer.due += by
        timer.save()
    for creature in act.all(Creature):
        if creature.dropped_at is not None:
            creature.dropped_at += by
        if creature.next_wine is not None:
            had_some = creature.next_wine > act.now - by
            creature.next_wine = next_morning(act.now) if had_some else None
        creature.save()
