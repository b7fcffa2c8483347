from collections.abc import Mapping
from typing import Any

from campaign.core.act import Act
from campaign.core.actions.corrections import CORRECTING, REMOVED, apply_values
from campaign.core.actions.withdrawals import withdraw_its_lines
from campaign.core.codec import to_data
from campaign.core.events import on
from campaign.core.registry import action
from campaign.core.withdrawing import lines_about, withdraw
from campaign.downtime.models import Calendar, Event, events_from
from campaign.play.actions.clock import MORNING
from campaign.tabletop.actions.timers import alert_the_gm
from rules.almanac import Almanac
from rules.time import day_of


@action
def set_calendar(act: Act, almanac: Almanac) -> None:
    calendar = act.only(Calendar)
    calendar.data = to_data(almanac)
    calendar.save()
    act.log("downtime.calendar", calendar, today=almanac.describe(day_of(act.now)))


@action
def save_event(act: Act, values: Mapping[str, Any], key: str = "") -> None:
    event = act.get(Event, key) if key else Event()
    apply_values(event, values)
    if key:
        withdraw_a_secret_event(act, event, set(values))
    event.save()
    told: dict[str, Any] = {"name": event.name, "day": event.day, "repeats": event.repeats}
    act.log("downtime.event", event, public=not event.secret, **told)


@on(CORRECTING, Event)
def withdraw_a_secret_event(act: Act, event: Event, changed: set[str]) -> None:
    """A name that has been corrected may be just what gave it away."""
    if changed & {"secret", "name"}:
        told = lines_about(act, event).filter(public=True)
        withdraw(act, told if event.secret else told.exclude(data__name=event.name))


on(REMOVED, Event)(withdraw_its_lines)


@on(MORNING)
def announce_events(act: Act) -> None:
    for day, event in events_from(act, day_of(act.now)):
        if event.every:
            act.involve(*act.all(Calendar))
        if day == day_of(act.now):
            act.log("downtime.today", event, public=not event.secret, name=event.name)
            if event.secret:
                alert_the_gm(act, event.name)
