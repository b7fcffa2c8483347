from collections.abc import Iterator

from campaign.core.commands import Command, Open, Show, commands
from campaign.core.records import Records
from campaign.tabletop.models import Timer
from campaign.tabletop.timers import Due


@commands
def tabletop(records: Records, typed: str) -> Iterator[Command]:
    yield Open("Add a condition", "add_condition", also=["condition"], icon="flask-round")
    yield Open("Add a timer", "add_timer", also=["timer"], icon="timer")
    for timer in records.all(Timer):
        if timer.kind in (Due.CUSTOM, Due.LIGHT):
            yield Show(timer.label, "timer", [timer.key], icon="timer", hint="Timer")
