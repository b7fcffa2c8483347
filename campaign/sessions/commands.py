from collections.abc import Iterator

from campaign.core.commands import Command, Do, Go, Open, commands
from campaign.core.records import Records


@commands
def sessions(records: Records, typed: str) -> Iterator[Command]:
    game = records.game
    yield Go("Sessions", "sessions", also=["recaps", "schedule a game"], icon="book-open")
    if game.session_key:
        yield Open("End session", "end_session", icon="book-open")
    else:
        label, also = f"Start session {game.session_number}", ["start session"]
        yield Do(label, "start_session", also=also, icon="book-open")
