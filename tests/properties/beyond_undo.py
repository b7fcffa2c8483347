"""Arguments for the actions that undo leaves alone, and for undo itself."""

from campaign.accounts.actions import seats
from campaign.accounts.models import Knock
from campaign.core.actions import corrections, notes, undo, versions, withdrawals
from campaign.core.models import Version
from campaign.core.undo import next_redo, standing
from campaign.core.views.corrections import record_models
from campaign.sessions.actions import writing
from campaign.sessions.models import PlaySession, SessionNote
from tests.adventures import beyond_undo as adventures
from tests.properties.call import call


def newcomer(w):
    return w.table.do(seats.add_seat, f"Guest {w.chance.randrange(999)}", "player")


def knock(w):
    return call(Knock.objects.create(seat=w.table.bea).key, allow=w.maybe)


def take_back(w):
    if not standing(w.table.campaign):
        w.table.do(notes.jot, "A slip.")
    deeds = [deed.entry.key for deed in standing(w.table.campaign).order_by("-version")[:6]]
    return call(w.pick(*deeds), deeds)


def put_back(w):
    if not next_redo(w.table.campaign):
        w.table.do(undo.undo, *take_back(w)[0])
    return call(next_redo(w.table.campaign).entry.key)


def line(**filters):
    return lambda w: call(w.pick(*w.table.campaign.entries.filter(**filters).order_by("pk")).key)


def version(w):
    old = w.pick(*w.table.all(Version))
    return call(record_models()[old.kind], old.record, old.field, old.key)


MOVES = {
    **adventures.MOVES,
    corrections.amend: lambda w: call(w.table.campaign, {"spoken": w.pick(True, False, False)}),
    seats.add_seat: lambda w: call(f"Guest {w.chance.randrange(99)}", "player"),
    seats.change_seat: lambda w: call(newcomer(w), {"spoken": w.maybe}),
    seats.reset_link: lambda w: call(newcomer(w).key),
    seats.revoke_seat: lambda w: call(newcomer(w).key),
    seats.reset_join_link: lambda w: call(),
    seats.answer_knock: knock,
    undo.undo: take_back,
    undo.redo: put_back,
    versions.bring_back_version: version,
    writing.write_up_session: lambda w: call(
        w.row(PlaySession), {"recap": w.pick("Rats", "Bats"), "published": w.maybe}
    ),
    writing.add_note: lambda w: call(w.row(PlaySession), "We ran."),
    writing.change_note: lambda w: call(w.row(SessionNote), w.pick("", "We walked.")),
    withdrawals.withdraw_line: line(public=True),
    withdrawals.show_line: line(withdrawn=True),
}
