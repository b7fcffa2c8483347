from collections.abc import Iterator

from campaign.core.commands import Command, Go, Open, commands
from campaign.core.records import Records


@commands
def seats(records: Records, typed: str) -> Iterator[Command]:
    yield Open("Invite", "invite", also=["show the code to join", "qr code"], icon="qr-code")
    yield Go("Setup", "seats", also=["seats", "players", "settings"], icon="settings")
    yield Go("Records", "records", icon="settings")
