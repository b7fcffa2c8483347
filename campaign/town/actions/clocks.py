"""Factions' clocks. Nothing here is ever shown to a player."""

from collections.abc import Mapping
from copy import copy
from typing import Any

from campaign.core.act import Act
from campaign.core.actions.corrections import CORRECTED, REMOVED, apply_values
from campaign.core.events import on
from campaign.core.records import Gone
from campaign.core.registry import action
from campaign.journal.models import Page
from campaign.tabletop.actions.timers import alert_the_gm
from campaign.tabletop.models import Timer
from campaign.tabletop.timers import TIMER_DUE, Due, start_timer
from campaign.town.factions import next_tick
from campaign.town.models import FactionClock
from rules.refusal import Refusal


@action
def add_clock(act: Act, faction: str, values: Mapping[str, Any]) -> FactionClock:
    clock = FactionClock(faction=faction)
    if not _title(act, clock):
        raise Gone("faction")
    _change(act, clock, values)
    return clock


@action
def change_clock(act: Act, key: str, values: Mapping[str, Any]) -> None:
    _change(act, act.get(FactionClock, key), values)


@action
def tick_clock(act: Act, key: str, by: int = 1) -> None:
    clock = act.get(FactionClock, key)
    if not 0 <= clock.filled + by <= clock.segments:
        raise Refusal(f"That clock is {'full' if by > 0 else 'empty'} already.")
    _change(act, clock, {"filled": clock.filled + by}, "town.tick")


@on(TIMER_DUE, Due.FACTION)
def tick_with_time(act: Act, timer: Timer) -> None:
    """A faction in the trash marks time, in case it is brought back."""
    for clock in act.all(FactionClock):
        if clock.key == timer.data["clock"]:
            act.involve(clock)
            if _title(act, clock) and not clock.is_full:
                _change(act, clock, {"filled": clock.filled + 1}, "town.tick")
            else:
                _wind(act, clock)


@on(CORRECTED, FactionClock)
def follow_a_change(act: Act, clock: FactionClock, before: FactionClock) -> None:
    _wind(act, clock, afresh=clock.every != before.every)
    if clock.is_full and not before.is_full:
        alert_the_gm(act, f"{_title(act, clock) or 'A faction'}: {clock}")


@on(REMOVED, FactionClock)
def stop_ticking(act: Act, clock: FactionClock) -> None:
    _wind(act, clock)


def _change(
    act: Act, clock: FactionClock, values: Mapping[str, Any], kind: str = "town.clock"
) -> None:
    before = copy(clock)
    if apply_values(clock, values):
        clock.after_correction(set(values), act)
        clock.save()
        act.log(
            kind,
            clock,
            public=False,
            faction=_title(act, clock),
            name=clock.name,
            filled=clock.filled,
            segments=clock.segments,
        )
        follow_a_change(act, clock, before)


def _wind(act: Act, clock: FactionClock, *, afresh: bool = False) -> None:
    """A clock has a timer for just as long as time can tick it."""
    every = None if clock.is_full or clock.removed else clock.every
    if (timer := next_tick(act, clock)) and (afresh or not every):
        timer.delete()
    if every and not next_tick(act, clock):
        start_timer(act, Due.FACTION, "Next tick", every, secret=True, data={"clock": clock.key})


def _title(act: Act, clock: FactionClock) -> str:
    pages = Page.objects.filter(campaign=act.campaign, key=clock.faction, removed=False)
    return pages.values_list("title", flat=True).first() or ""
