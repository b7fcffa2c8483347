"""Starting timers, and finding them."""

from typing import Any

from campaign.core.act import Act
from campaign.core.events import Event
from campaign.core.records import Records
from campaign.tabletop.models import Creature, Timer
from rules.time import LONGEST_SPAN, describe_time_left

ENDLESS = "steady"
# The timer has been deleted by the time that a listener hears of it.
TIMER_DUE = Event[[Timer]](kind=lambda timer: timer.kind)


class Due:
    """The kinds of timer. They are stored, so none is ever renamed."""

    CUSTOM = "custom"
    CONDITION = "condition"
    RECOVERY = "recovery"
    BLEEDING = "bleeding"
    DEATH_SAVE = "death_save"
    DEADLINE = "deadline"
    TENDING = "tending"
    FIRST_AID = "first_aid"
    REST = "rest"
    CAMP = "camp"
    BREATHER = "breather"
    MISSILES = "missiles"
    LIGHT = "light"
    WANDERING = "wandering"
    WEARY = "weary"
    MEETING = "meeting"
    DUSK = "dusk"
    DOWNTIME = "downtime"
    WAGE = "wage"
    RULE = "rule"
    FACTION = "faction"


# A night somewhere safe, and one somewhere that is not.
NIGHTS = (Due.REST, Due.CAMP)
# These are part of one move of the clock, and end if it is given up.
ON_THE_WAY = (*NIGHTS, Due.MEETING, Due.DUSK, Due.DOWNTIME)


def start_timer(act: Act, kind: str, label: str, span: int, **fields: Any) -> Timer:
    timer = Timer(kind=kind, label=label, started=act.now, due=act.now + span, **fields)
    timer.save()
    return timer


def timers_on(records: Records, creature: Creature, *kinds: str) -> list[Timer]:
    return [timer for timer in records.of(Timer, creature=creature) if timer.kind in kinds]


def timers_of_kind(records: Records, *kinds: str) -> list[Timer]:
    return [timer for timer in records.all(Timer) if timer.kind in kinds]


def cancel_timers(act: Act, creature: Creature, *kinds: str) -> None:
    for timer in timers_on(act, creature, *kinds):
        timer.delete()


def time_left(timer: Timer, now: int) -> str:
    """A light that never fails is set for as long as a timer can be."""
    is_endless = timer.kind == Due.LIGHT and timer.due - now > LONGEST_SPAN // 2
    return ENDLESS if is_endless else describe_time_left(timer.due - now)
