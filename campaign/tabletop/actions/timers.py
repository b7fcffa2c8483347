from copy import copy

from campaign.core.act import Act
from campaign.core.actions.corrections import CORRECTED
from campaign.core.events import on
from campaign.core.registry import Phase, action, step
from campaign.core.withdrawing import meant_for_players, withdraw
from campaign.tabletop.models import Timer
from campaign.tabletop.prompts import Waiting, open_prompt
from campaign.tabletop.telling import tell_of
from campaign.tabletop.timers import TIMER_DUE, Due, start_timer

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
def add_timer(act: Act, label: str, span: int, *, secret: bool = False) -> None:
    timer = start_timer(act, Due.CUSTOM, label, span, secret=secret)
    act.log("tabletop.timer_set", public=not timer.secret, label=label, span=span)


@action
def change_timer(act: Act, key: str, span: int | None = None, secret: bool | None = None) -> None:
    timer = act.get(Timer, key)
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
    act.log("tabletop.timer_due", *about, public=not timer.secret, label=timer.label)


def alert_the_gm(act: Act, label: str) -> None:
    """No player will speak up about a secret that falls due, so it stops a move under way."""
    under_way = act.game.heading_for is not None
    open_prompt(Waiting.TIME_UP, None, holds_clock=under_way, gm_only=True, label=label)
