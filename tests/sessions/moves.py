from datetime import UTC, datetime

from campaign.core.actions import versions, withdrawals
from campaign.sessions.actions import next_game, writing
from tests.properties.call import call

MOVES = {
    next_game.set_next_game: lambda w: call(
        datetime(2099, 1, w.pick(2, 9), 19, tzinfo=UTC), "Europe/Paris", 4, w.pick("", "At Bea's")
    ),
    next_game.call_off_game: lambda w: call(),
    next_game.reply: lambda w: call(w.pick(w.table.alex, w.table.bea).key, coming=w.maybe),
}

OUTSIDE_UNDO = {
    versions.bring_back_version, withdrawals.show_line, withdrawals.withdraw_line,
    writing.add_note, writing.change_note, writing.write_up_session,
}  # fmt: skip
