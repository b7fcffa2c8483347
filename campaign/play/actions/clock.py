"""The one clock. It goes from each due event to the next, and waits when a life is at stake."""

from campaign.characters.models.purse import Stash
from campaign.core.access import GM
from campaign.core.act import Act
from campaign.core.actions.corrections import CORRECTING
from campaign.core.buttons import button
from campaign.core.events import Event
from campaign.core.models import Entry
from campaign.core.registry import Phase, action, step
from campaign.play.rolls import call_pending
from campaign.tabletop.models import Creature, Prompt, Timer
from campaign.tabletop.prompts import Waiting
from campaign.tabletop.timers import ON_THE_WAY, timers_of_kind
from rules.refusal import Refusal
from rules.time import DAY, LAST_DAY, next_morning

END_OF_TIME = LAST_DAY * DAY

# It is 06:00, and the timers that are due then have yet to be handled.
MORNING = Event[[]]()
# The clock is about to run to this moment, and nothing is due on the way. A listener may `move_to`
# an earlier one. If it changes anything there, the clock waits for that to settle.
TIME_PASSING = Event[[int]]()
# The time that was left to pass is given up. The timers of that move are still there.
CUT_SHORT = Event[[]]()
# The clock has been set, and no time has passed. Stored moments should move by this many rounds.
CLOCK_SHIFTED = Event[[int]]()


@action
def pass_time(act: Act, span: int) -> None:
    act.log("play.time", span=span, until=head_on(act, span))


@button(GM)
def stop_clock(act: Act) -> None:
    """Give up the time that was left to pass."""
    if act.game.heading_for is None:
        raise Refusal("No time is waiting to pass.")
    act.log("play.clock_stopped", left=act.game.heading_for - act.now)
    act.reach = act.game.heading_for  # Any rest that an undo brought back would have ended here.
    act.game.heading_for = None
    act.game.save()
    CUT_SHORT.announce(act)
    for timer in timers_of_kind(act, *ON_THE_WAY):
        timer.delete()
    # A life at stake holds up every move. Anything else held up only this one.
    for prompt in act.all(Prompt):
        if prompt.holds_clock and not prompt.creature:
            prompt.holds_clock = False
            prompt.save()


@action
def set_clock(act: Act, now: int | None = None, session_number: int | None = None) -> None:
    """For moving over from paper. No time passes: every timer keeps the time that it had left."""
    game = act.game
    if now is not None:
        _shift_everything(act, now - act.now)
    if session_number is not None:
        game.session_number = session_number
        CORRECTING.announce(act, game, {"session_number"})
    game.save()
    act.log("play.clock_set", now=game.now, session=game.session_number)


def refuse_while_stopped(act: Act) -> None:
    if act.game.heading_for is not None:
        raise Refusal("The clock is stopped. Answer what it is waiting for, or stay here, first.")


def head_on(act: Act, span: int) -> int:
    """The caller logs the result as `until`, and its template includes play/until.html."""
    game = act.game
    until: int = (game.heading_for or act.now) + span
    if until >= END_OF_TIME:
        raise Refusal(f"The calendar ends on day {LAST_DAY:,}.")
    game.heading_for = until
    game.save()
    return until


def move_to(act: Act, moment: int) -> None:
    """One leg of the move that is under way. The game is saved when the clock stops."""
    act.game.now = moment
    if moment == act.game.heading_for:
        act.game.heading_for = None


@step(Phase.CLOCK)
def run_clock(act: Act) -> None:
    game = act.game
    if game.heading_for is None:
        return
    prompts = act.all(Prompt)
    if holding := [prompt for prompt in prompts if prompt.holds_clock]:
        # This change would have let the clock run on, but for these.
        act.involve(*holding if act.capture.writes else ())
        if line := _line_on_the_move(act):
            line.data["stopped_at"] = act.now
    elif undecided := next((p for p in prompts if p.kind == Waiting.PENDING), None):
        call_pending(act, undecided)
    else:
        _advance(act, game.heading_for)


def _line_on_the_move(act: Act) -> Entry | None:
    """This deed's line about where the clock is going."""
    return next((entry for entry in act.entries if "until" in entry.data), None)


def _advance(act: Act, until: int) -> None:
    if not _line_on_the_move(act):
        act.log("play.time", span=until - act.now, until=until)
    morning = next_morning(act.now)
    stop, writes = min(until, morning, *(timer.due for timer in act.all(Timer))), act.capture.count
    TIME_PASSING.announce(act, stop)
    if act.capture.count == writes:
        move_to(act, stop)
    if act.game.heading_for is None:
        act.game.save()
    if act.now == morning:
        # Someone whole today might have been hurt or hungry, were an earlier deed undone.
        act.involve(*act.all(Creature), *act.all(Stash))
        MORNING.announce(act)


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
        creature.suspended = [
            timer | {"started": timer["started"] + by, "due": timer["due"] + by}
            for timer in creature.suspended
        ]
        creature.save()
    CLOCK_SHIFTED.announce(act, by)
