"""A faction is a page of the journal. Its people are NPCs, and its clocks are the GM's alone."""

from campaign.core.records import Records
from campaign.journal.models import Page
from campaign.town.models import FactionClock


def clocks_of(records: Records, faction: Page) -> list[FactionClock]:
    return [clock for clock in records.all(FactionClock) if clock.faction == faction.key]
