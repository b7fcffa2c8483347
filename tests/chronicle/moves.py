from campaign.core.actions import versions, withdrawals
from campaign.sessions.actions import writing
from campaign.sessions.models import PlaySession, SessionNote
from tests.properties.call import call

MOVES = {
    writing.write_up_session: lambda w: call(
        w.pick("", w.row(PlaySession)), {"prep": "Rats", "published": w.maybe}
    ),
    writing.add_note: lambda w: call(w.row(PlaySession), "We ran."),
    writing.change_note: lambda w: call(w.row(SessionNote), w.pick("", "We walked.")),
}

OUTSIDE_UNDO = {versions.bring_back_version, withdrawals.show_line, withdrawals.withdraw_line}
