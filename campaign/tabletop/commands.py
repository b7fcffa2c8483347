from collections.abc import Iterator

from campaign.core.commands import Command, Open, Show, commands
from campaign.core.records import Records
from campaign.tabletop.models import Condition, Timer, Wound
from campaign.tabletop.timers import Due


@commands
def tabletop(records: Records, typed: str) -> Iterator[Command]:
    yield Open("Add a condition", "add_condition", also=["condition"], icon="flask-round")
    yield Open("Add a timer", "add_timer", also=["timer"], icon="timer")
    for timer in records.all(Timer):
        if timer.kind != Due.FACTION:
            yield Show(str(timer), "timer", [timer.key], icon="timer", hint="Timer")
    for each in records.all(Condition):
        yield Show(f"{each.creature}: {each.name}", "condition", [each.key], icon="flask-round")
    for wound in records.all(Wound):
        yield Show(f"{wound.creature}: {wound.name}", "wound", [wound.key], icon="bone")
