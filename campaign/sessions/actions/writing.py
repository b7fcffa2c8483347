from collections.abc import Mapping
from typing import Any

from django.core.exceptions import PermissionDenied

from campaign.core.act import Act
from campaign.core.actions.corrections import apply_values
from campaign.core.models import Seat
from campaign.core.records import Records
from campaign.core.registry import action
from campaign.sessions.models import PlaySession, SessionNote, next_session
from rules.refusal import Refusal


@action
def write_up_session(act: Act, key: str, values: Mapping[str, Any]) -> PlaySession:
    """With no key, it is the next session."""
    session = act.get(PlaySession, key) if key else next_session(act)
    was_published = session.published
    apply_values(session, values)
    session.save()
    news = session.published and not was_published and session.started is not None
    act.log("sessions.written", session, public=news, number=session.number, published=news)
    return session


@action
def add_note(act: Act, key: str, text: str) -> None:
    session = act.get(PlaySession, key)
    if session.started is None or act.by is None:
        raise Refusal("That session has not begun.")
    note = SessionNote(session=session, seat_id=act.by.pk, text=text)
    note.save()
    act.log("sessions.note", note, number=session.number)


@action
def change_note(act: Act, key: str, text: str) -> None:
    """An emptied note is removed."""
    note = own_note(act, act.by, key)
    note.text, note.removed = text or note.text, not text
    note.save()
    act.log("sessions.note", note, number=note.session.number, changed=True)


def own_note(records: Records, seat: Seat | None, key: str) -> SessionNote:
    note = records.get(SessionNote, key)
    if seat and not seat.is_gm and note.seat_id != seat.pk:
        raise PermissionDenied("That note is someone else's.")
    return note
