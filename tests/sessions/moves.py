from campaign.core.actions import versions, withdrawals
from campaign.sessions.actions import writing

MOVES = {}

OUTSIDE_UNDO = {
    versions.bring_back_version, withdrawals.show_line, withdrawals.withdraw_line,
    writing.add_note, writing.change_note, writing.write_up_session,
}  # fmt: skip
