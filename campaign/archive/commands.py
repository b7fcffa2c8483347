from collections.abc import Iterator

from campaign.core.commands import Command, Go, commands
from campaign.core.records import Records


@commands
def keeping(records: Records, typed: str) -> Iterator[Command]:
    yield Go(
        "Archive", "archive", also=["export", "backup", "obsidian", "markdown"], icon="archive"
    )
    yield Go("Trash", "trash", icon="trash")
