from copy import copy

from campaign.core.act import Act
from campaign.core.actions.corrections import CORRECTED
from campaign.core.events import on
from campaign.core.registry import Phase, action, step
from campaign.core.withdrawing import meant_for_players, withdraw
from campaign.tabletop.models import Prompt, Timer
from campaign.tabletop.prompts import Waiting, open_prompt
from campaign.tabletop.telling import tell_of
from campaign.tabletop.timers import TIMER_DUE, Due, start_timer
from rules.time import next_morning

# These end with one line in the log, and ask nothing of anyone.
QUIET = (Due.CUSTOM, Due.CONDITION, Due.RECOVERY, Due.LIGHT)


@step(Phase.TIMERS)
def handle_next_due_timer(act: Act) -> None:
    if due := [timer for timer in act.all(Timer) if timer.due <= act.now]:
        timer = min(due, key=lambda each: (each.due, each.pk))
        timer.delete()
        TIMER_DUE.announce(act, timer)
        if timer.secret and timer.kind in QUIET:
            alert_the_gm(act, str(timer))


@action
def add_timer(
    act: Act, label: str, span: int, *, secret: bool = False, repeats: bool = False
) -> None:
    data = {"every": span} if repeats else {}
    start_timer(act, Due.CUSTOM, label, span, secret=secret, data=data)
    act.log("tabletop.timer_set", public=not secret, label=label, span=span, repeats=repeats)


@action
def change_timer(
    act: Act,
    key: str,
    span: int | None = None,
    secret: bool | None = None,
    every: int | None = None,
) -> None:
    """With `every` at 0, it stops repeating."""
    timer = act.get(Timer, key)
    if every is not None and timer.can_repeat:
        timer.data = {"every": every} if every else {}
    if span is not None:
        timer.due = act.now + span
    if secret is not None:
        before, timer.secret = copy(timer), secret
        withdraw_what_was_told(act, timer, before)
    timer.save()
    left = timer.due - act.now
    if creature := timer.creature:
        tell_of(
            act,
            "tabletop.timer_set",
            creature,
            public=not timer.secret,
            label=timer.label,
            span=left,
        )
    else:
        act.log("tabletop.timer_set", public=not timer.secret, label=timer.label, span=left)


@on(CORRECTED, Timer)
def withdraw_what_was_told(act: Act, timer: Timer, before: Timer) -> None:
    """A timer that is made secret takes its lines in the log with it."""
    if timer.secret and not before.secret:
        lines = act.campaign.entries.filter(kind="tabletop.timer_set", data__label=before.label)
        withdraw(act, meant_for_players(lines))


@on(TIMER_DUE, Due.CUSTOM)
def ring(act: Act, timer: Timer) -> None:
    about = [timer.creature] if timer.creature else []
    times = _come_round(act, timer, timer.every) if timer.every else 1
    act.log("tabletop.timer_due", *about, public=not timer.secret, label=timer.label, times=times)


def _come_round(act: Act, timer: Timer, every: int) -> int:
    """Start it again. Returns how often it rings before anything else can happen.

    Those are told in one line, or a timer of a few rounds would bury the log in a week.
    """
    times, until = 1, act.game.heading_for
    if until and not timer.secret and not any(each.holds_clock for each in act.all(Prompt)):
        # Were the count cut short by a faction's clock, players could tell when it ticks.
        rest = (each for each in act.all(Timer) if each.kind != Due.FACTION)
        others = (each.due for each in rest if each.secret or not each.every)
        times += max(min(until, next_morning(act.now), *others) - act.now, 0) // every
    start_timer(act, Due.CUSTOM, timer.label, times * every, secret=timer.secret, data=timer.data)
    return times


def alert_the_gm(act: Act, label: str) -> None:
    """No player will speak up about a secret that falls due, so it stops a move under way."""
    under_way = act.game.heading_for is not None
    open_prompt(Waiting.TIME_UP, None, holds_clock=under_way, gm_only=True, label=label)
