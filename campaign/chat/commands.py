from collections.abc import Iterator

from campaign.core.commands import Command, Go, commands
from campaign.core.records import Records


@commands
def chat(records: Records, typed: str) -> Iterator[Command]:
    yield Go("The group's chat", "chat", also=["discord", "webhook"], icon="message-circle")
