from collections.abc import Iterator

from campaign.core.commands import Command, Go, Open, commands
from campaign.core.records import Records


@commands
def town(records: Records, typed: str) -> Iterator[Command]:
    yield Open("Downtime", "downtime", icon="house")
    yield Open("Treasure", "find_treasure", also=["loot"], icon="gem")
    yield Open("Share out", "share_out", icon="scale")
    yield Open("Award XP", "award_xp", also=["xp"], icon="chevrons-up")
    yield Go("Calendar", "calendar", icon="calendar")
