from collections.abc import Iterator

from campaign.core.commands import Command, Do, Go, Open, Show, commands
from campaign.core.records import Records
from campaign.journeys.models import RandomTable
from campaign.town.models import FactionClock, Rumor
from rules.rumors import names_rumors


@commands
def orders(records: Records, typed: str) -> Iterator[Command]:
    yield Show("Orders", "all_orders", icon="scroll-text")


@commands
def rumors(records: Records, typed: str) -> Iterator[Command]:
    yield Go("All rumors", "rumors", also=["who knows what"], icon="ear")
    yield Open("New rumor", "edit_rumor", icon="ear")
    for rumor in records.all(Rumor):
        yield Show(
            str(rumor), "rumor", [rumor.key], also=[f"tell {rumor}"], icon="ear", hint="Rumor"
        )
    for table in records.all(RandomTable):
        if names_rumors(table.name) and typed.startswith("draw"):
            label = f"Draw a rumor from {table}"
            yield Do(label, "draw_rumor", [table.key], also=["draw a rumor"], icon="ear")


@commands
def factions(records: Records, typed: str) -> Iterator[Command]:
    yield Go("Factions", "factions", also=["clocks"], icon="flag")
    for clock in records.all(FactionClock):
        if not clock.is_full:
            hint = f"{clock.filled} of {clock.segments}"
            yield Do(f"Tick {clock}", "tick_clock", [clock.key], icon="flag", hint=hint)
