from datetime import UTC, date, datetime

from campaign.core.actions.notes import jot, rule
from campaign.core.actions.undo import undo
from campaign.core.actions.withdrawals import withdraw_line
from campaign.core.models.ruling import Ruling
from campaign.sessions.actions import next_game, writing
from campaign.sessions.models import SessionNote
from tests.access.roles import GM, OWNER, PLAYING, SEATED, each

ROUTES = [
    *each("sessions search calendar_file", "GET", PLAYING),
    *each("history rules", "GET", SEATED),
    *each("briefing farewell paper_copy", "GET", GM),
    *each("edit_session edit_ruling set_next_game", "GET POST", GM),
    ("call_off_game", "POST", GM),
    ("reply", "POST", PLAYING),
    ("session", "GET", PLAYING, "{session}"),
    ("edit_session", "GET POST", GM, "{session}"),
    ("publish_recap", "POST", GM, "{session}"),
    ("add_session_note", "GET POST", PLAYING, "{session}"),
    ("session_note", "GET POST", OWNER, "{note}"),
    ("versions", "GET POST", OWNER, "sessionnote", "{note}", "text"),
    ("versions", "GET POST", GM, "playsession", "{session}", "prep"),
    ("stray_writing", "GET", GM),
    *each("withdraw_line show_line", "POST", GM, "{line}"),
    ("character_card", "GET", PLAYING, "bran"),
    ("edit_ruling", "GET POST", GM, "{ruling}"),
]


def plant(table):
    session = table.game.session_key
    table.do(writing.write_up_session, session, {"prep": "SECRET prep", "recap": "SECRET draft"})
    table.do(writing.write_up_session, "", {"prep": "SECRET plans"})
    table.do(writing.add_note, session, "A note.", by=table.alex)
    table.do(rule, "SECRET ruling", date(2030, 1, 1), secret=True)
    table.do(writing.write_up_session, session, {"prep": "SECRET prep, again"})
    table.do(next_game.set_next_game, datetime(2099, 1, 2, tzinfo=UTC), "UTC", 4, "At Bea's")
    table.do(jot, "SECRET slip, undone")
    table.do(undo, table.last_deed)
    table.do(jot, "SECRET slip, withdrawn")
    table.do(withdraw_line, line := table.last_deed)
    keys = {"note": table.one(SessionNote).key, "ruling": table.one(Ruling).key}
    return keys | {"session": session, "line": line}
