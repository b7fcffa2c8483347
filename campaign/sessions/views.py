from django.core.paginator import Paginator
from django.http import HttpResponse, HttpResponseRedirect
from django.shortcuts import get_object_or_404

from campaign.core.access import GM, PLAYING, Visit, seated
from campaign.core.comments import without_comments
from campaign.core.forms.box import TodayForm
from campaign.core.log import entry_html
from campaign.core.merging import Edit
from campaign.core.models import Entry
from campaign.core.responses import (
    attempt,
    do,
    form_dialog,
    form_page,
    go_to,
    page,
    posted,
    sent,
    submit,
    valid,
)
from campaign.journal.markdown import Reader, without_links
from campaign.sessions import charts, recaps
from campaign.sessions.actions import start_and_end, writing
from campaign.sessions.agenda import agenda
from campaign.sessions.forms import NoteForm, SessionForm
from campaign.sessions.models import (
    PlaySession,
    SessionNote,
    next_session,
    sessions_seen_by,
    upcoming,
    waiting_sessions,
)

SESSIONS_A_PAGE = 50
MOST_CHANGES = 60


def _find(visit: Visit, key: str) -> PlaySession:
    return get_object_or_404(sessions_seen_by(visit.seat), key=key)


def _being_prepared(visit: Visit) -> PlaySession:
    tonight = sessions_seen_by(visit.seat).filter(key=visit.records.game.session_key).first()
    if tonight and sent(visit, "meant_for") == str(tonight.number):
        return tonight
    return next_session(visit.records)


@seated(GM, "POST")
def start_session(visit: Visit) -> HttpResponse:
    do(visit, start_and_end.start_session, valid(TodayForm(visit.request.POST))["today"])
    return HttpResponseRedirect(visit.url("briefing"))


@seated(GM, "GET", "POST")
def end_session(visit: Visit) -> HttpResponse:
    def end() -> HttpResponse:
        do(visit, start_and_end.end_session)
        return HttpResponseRedirect(visit.url("farewell"))

    if visit.request.method == "POST":
        return attempt(visit, end)
    return page(visit, "sessions/end_session.html", game=visit.records.game)


@seated(PLAYING, "GET")
def sessions(visit: Visit) -> HttpResponse:
    played = sessions_seen_by(visit.seat).filter(started__isnull=False)
    listed = played.values("key", "number", "played_on", "started", "attendees", "published")
    game = upcoming(visit.records)
    return page(
        visit,
        "sessions/sessions.html",
        next_game=game,
        replies=game and [(each, game.replies.get(each.key)) for each in visit.records.players],
        rows=Paginator(listed, SESSIONS_A_PAGE).get_page(visit.request.GET.get("page")),
        prepared=waiting_sessions(visit.records)[::-1] if visit.seat.is_gm else [],
        luck=charts.luck(visit.records, Entry.objects.visible_to(visit.seat)),
        latest_rolls=charts.LATEST_ROLLS,
    )


@seated(PLAYING, "GET")
def session(visit: Visit, key: str) -> HttpResponse:
    row, seat, reader = _find(visit, key), visit.seat, Reader(visit.records, visit.seat)
    recap = (row.recap or recaps.draft(row)) if seat.is_gm else row.recap if row.published else ""
    notes = (
        SessionNote.objects.filter(session=row, removed=False).select_related("seat").order_by("pk")
    )
    shown = ("key", "number", "played_on", "started", "ended", "attendees", "published")
    return page(
        visit,
        "sessions/session.html",
        session={name: getattr(row, name) for name in shown},
        prep=reader.html(row.prep, row) if seat.is_gm else "",
        recap=reader.html(recap, row),
        markdown=f"**{row}**\n\n{without_links(without_comments(recap))}",
        notes=[
            (n.key, n.seat.name, reader.html(n.text, n), seat.is_gm or n.seat == seat)
            for n in notes
        ],
        courses=charts.hit_points(visit.records, row),
        luck=charts.luck(visit.records, Entry.objects.visible_to(seat).filter(session_key=key)),
    )


@seated(GM, "GET", "POST")
def edit_session(visit: Visit, key: str = "") -> HttpResponse:
    """With no key, the prep for the next one."""

    def save(form: SessionForm) -> HttpResponse:
        saved = do(visit, writing.write_up_session, row.key, form.values())
        return go_to(visit, visit.url("session", saved.key) if saved else visit.url("sessions"))

    row = _find(visit, key) if key else _being_prepared(visit)
    written, heading, draft = bool(row.recap), str(row), recaps.draft(row) if key else ""
    form = SessionForm(posted(visit), instance=row, initial={"recap": row.recap or draft})
    return form_page(
        visit, form, "sessions/edit_session.html", save, heading=heading, draft=draft * written
    )


@seated(GM, "POST")
def publish_recap(visit: Visit, key: str) -> HttpResponse:
    row = _find(visit, key)
    if "withdraw" in visit.request.POST:
        return submit(visit, writing.write_up_session, key, {"published": False})
    drafted = {} if row.recap else {"recap": Edit("", recaps.draft(row))}
    return submit(visit, writing.write_up_session, key, {"published": True, **drafted})


@seated(PLAYING, "GET", "POST")
def add_session_note(visit: Visit, key: str) -> HttpResponse:
    def add(form: NoteForm) -> None:
        do(visit, writing.add_note, key, form.cleaned_data["text"])

    heading = f"A note on {_find(visit, key)}".replace("Session", "session")
    return form_dialog(
        visit, NoteForm(posted(visit)), heading, add, hint="The whole table can read it."
    )


@seated(PLAYING, "GET", "POST")
def session_note(visit: Visit, key: str) -> HttpResponse:
    def save(form: NoteForm) -> None:
        do(visit, writing.change_note, key, form.edits["text"])

    note = writing.own_note(visit.records, visit.seat, key)
    form = NoteForm(posted(visit), instance=note)
    if not visit.seat.is_gm:
        form.hide_comments()
    form.fields["text"].required = False
    hint = "Empty it to move it to the trash, where the GM can bring it back."
    return form_dialog(visit, form, "Change the note", save, hint=hint)


@seated(GM, "GET")
def briefing(visit: Visit) -> HttpResponse:
    """What the GM sees on starting a session. With nothing to say, it stays shut."""
    played, reader = sessions_seen_by(visit.seat), Reader(visit.records, visit.seat)
    last = played.filter(ended__isnull=False).first()
    tonight = played.filter(key=visit.records.game.session_key).first()
    entries = visit.campaign.entries.filter(undone=False).order_by("-pk")
    since = entries.filter(kind="play.session_ended").values_list("pk", flat=True).first() or 0
    by_players = entries.filter(pk__gt=since, by_player=True, public=True).exclude(about="")
    changes = by_players.exclude(kind__startswith="town.order")[:MOST_CHANGES]
    context = {
        "recap": reader.html(last.recap or recaps.draft(last), last) if last else "",
        "prep": reader.html(tonight.prep, tonight) if tonight else "",
        "agenda": agenda(visit.records),
        "changes": [(entry.author, entry_html(entry, for_gm=True)) for entry in changes][::-1],
    }
    if not any(context.values()):
        return HttpResponse(status=204)
    return page(visit, "sessions/briefing.html", last=last, tonight=tonight, **context)


@seated(GM, "GET")
def farewell(visit: Visit) -> HttpResponse:
    last = sessions_seen_by(visit.seat).filter(ended__isnull=False).first()
    return page(visit, "sessions/farewell.html", last=last)
