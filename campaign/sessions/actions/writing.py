"""Prep, recaps and the table's notes. None of it is ever undone."""

from collections.abc import Mapping
from typing import Any

from django.core.exceptions import PermissionDenied

from campaign.core.act import Act
from campaign.core.actions.corrections import CORRECTING, apply_values
from campaign.core.events import on
from campaign.core.merging import Edit
from campaign.core.models import Seat
from campaign.core.records import Records
from campaign.core.registry import action
from campaign.core.withdrawing import lines_about, withdraw
from campaign.sessions.models import PlaySession, SessionNote, next_session
from rules.refusal import Refusal


@action
def write_up_session(act: Act, key: str, values: Mapping[str, Any]) -> PlaySession:
    """With no key, it is the next session."""
    session = act.get(PlaySession, key) if key else next_session(act)
    was_published = session.published
    if not apply_values(session, values) and session.pk:
        return session
    if session.pk is None:
        with act.for_good():
            session.save()
    else:
        session.save()
    withdraw_unpublished(act, session, set(values))
    news = session.published and not was_published and session.started is not None
    act.log("sessions.written", session, public=news, number=session.number, published=news)
    return session


@on(CORRECTING, PlaySession)
def withdraw_unpublished(act: Act, session: PlaySession, changed: set[str]) -> None:
    if "published" in changed and not session.published:
        with act.for_good():
            withdraw(act, lines_about(act, session).filter(kind="sessions.written", public=True))


@action
def add_note(act: Act, key: str, text: str) -> None:
    session = act.get(PlaySession, key)
    if session.started is None or act.by is None:
        raise Refusal("That session has not begun.")
    note = SessionNote(session=session, seat_id=act.by.pk, text=text)
    with act.for_good():
        note.save()
    act.log("sessions.note", note, number=session.number)


@action
def change_note(act: Act, key: str, text: str | Edit) -> None:
    """An emptied note goes to the trash as it was."""
    note = own_note(act, act.by, key)
    was = note.text
    if apply_values(note, {"text": text}):
        note.text, note.removed = note.text or was, not note.text
        note.save()
        act.log("sessions.note", note, number=note.session.number, changed=True)


def own_note(records: Records, seat: Seat | None, key: str) -> SessionNote:
    note = records.get(SessionNote, key)
    if seat and not note.writable_by(seat):
        raise PermissionDenied("That note is someone else's.")
    return note
